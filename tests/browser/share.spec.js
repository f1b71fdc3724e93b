// What Share gives, and what it says when that would not work.
import { pathToFileURL } from "node:url";
import { button, expect, expectToAnswer, open, saved, test } from "./support.js";
import { onDisk } from "./teach-support.js";

test("a site on this computer says so, and its figure travels as one file", async ({
  page,
  site,
}, info) => {
  await open(page, `${site}/en/soft-margin.html`);
  await expectToAnswer(page);
  const readouts = await page.locator("[data-figure] .readouts").textContent();
  await button(page, "Share").click();
  await expect(page.getByText("nobody else can open these addresses")).toBeVisible();
  const html = await saved(button(page, "Save as one HTML file"));
  expect(String(html)).not.toContain(site);

  await page.goto(pathToFileURL(onDisk(info, "alone.html", html)).href);
  await expect(page.locator("[data-figure] .readouts")).toHaveText(readouts);
  await expectToAnswer(page);
  await button(page, "Your data").click();
  await expect(page.locator(".own-points")).toBeVisible();
  await button(page, "Share").click();
  await expect(page.getByLabel("Iframe")).toHaveCount(0);
});

test("Copy works in an iframe on another site, or says that it did not", async ({
  page,
  site,
  course,
}) => {
  await open(page, `${site}/en/kernels.html`);
  await button(page, "Share").click();
  const snippet = await page.getByLabel("Iframe").inputValue();
  expect(snippet).toContain("clipboard-write");
  // As earlier snippets were, and as a platform that strips the attribute leaves it.
  await page.goto(course.page(`${snippet.replace(/allow=".*?"/, "")}<input id="paste">`));
  const frame = page.frameLocator("iframe");
  await button(frame, "Share").click();
  await button(frame, "Copy").first().click();
  await expect(button(frame, "Copied")).toBeVisible();
  await page.locator("#paste").press("ControlOrMeta+v");
  await expect(page.locator("#paste")).toHaveValue(`${site}/en/kernels.html`);

  await frame.locator("html").evaluate(() => {
    document.execCommand = () => false;
    navigator.clipboard.writeText = () => Promise.reject(new Error("not allowed"));
  });
  await button(frame, "Copy").first().click();
  await expect(frame.getByText("did not allow copying")).toBeVisible();
});

for (const slug of ["soft-margin", "log-odds", "claims-and-evidence"]) {
  test(`a picture of ${slug} has the words and numbers of the page`, async ({ page, site }) => {
    await open(page, `${site}/en/${slug}.html`);
    const parts = page.locator("[data-figure] :is(dt, dd, th, td, .chart-title > span, .label)");
    const texts = await parts.allTextContents();
    expect(texts.length).toBeGreaterThan(1);
    await button(page, "Share").click();
    const svg = String(await saved(button(page, "Save as SVG")));
    await page.goto("about:blank");
    await page.setContent(svg);
    const picture = page.locator("body > svg");
    const bare = (text) => text.replace(/\s/g, "");
    for (const text of texts) expect(bare(await picture.textContent())).toContain(bare(text));
    expect(await picture.textContent()).not.toMatch(/Reset|Link to this/);
    const isInside = await picture.evaluate((root) => {
      const { bottom } = root.getBoundingClientRect();
      return [...root.querySelectorAll(":scope > text")].every(
        (text) => text.getBoundingClientRect().bottom <= bottom,
      );
    });
    expect(isInside).toBe(true);
  });
}

// What the kit gives every figure.
import { button, drag, drawing, expect, open, saved, test } from "./support.js";

const figureOf = (page) => page.locator("[data-figure]");
const point = (page, n) => figureOf(page).getByRole("slider", { name: `Point ${n}`, exact: true });

test("a link restores the state, in either language, and Reset undoes it", async ({
  page,
  site,
}) => {
  await open(page, `${site}/en/least-squares.html`);
  const start = await drawing(page);
  await drag(point(page, 1));
  const moved = await drawing(page);
  const place = await point(page, 1).getAttribute("aria-valuetext");
  await button(page, "Share").click();
  const link = await page.getByLabel("Link to this exact state").inputValue();
  await expect(page).toHaveURL(link);

  await page.getByRole("link", { name: "中文" }).click();
  await expect(page.locator("html[lang=zh-Hans]")).toHaveAttribute("data-engine", "ready");
  await expect(page.locator(`[data-handle][aria-valuetext="${place}"]`)).toHaveCount(1);

  await open(page, link);
  expect(await drawing(page)).toBe(moved);
  await button(page, "Reset").click();
  expect(await drawing(page)).toBe(start);
  await expect(page).toHaveURL(`${site}/en/least-squares.html`);
});

for (const fragment of ["v=1&edits=%7B%220", "v=99", "v=1&unknown=1", "%E0%A4%A"]) {
  test(`the damaged link #${fragment} opens the defaults with a notice`, async ({ page, site }) => {
    await open(page, `${site}/en/least-squares.html#${fragment}`);
    await expect(figureOf(page).getByRole("alert")).toContainText("This link is damaged");
    const shown = await drawing(page);
    await button(page, "Reset").click();
    expect(await drawing(page)).toBe(shown);
  });
}

test("deleting every point gives an explanation", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html`);
  const count = await figureOf(page)
    .getByRole("slider", { name: /^Point/ })
    .count();
  for (let i = 0; i < count; i++) await point(page, 1).press("Delete");
  await expect(figureOf(page).getByRole("alert")).toContainText("nothing to fit");
});

test("stacking the points on one spot gives an explanation", async ({ page, site }) => {
  const data = JSON.stringify({ sample: null, 0: [1, 1], 1: [1, 1], 2: [1, 1] });
  await open(page, `${site}/en/least-squares.html#v=1&edits=${data}`);
  await expect(figureOf(page)).toContainText("the same value at every point");
  await expect(figureOf(page)).not.toContainText("NaN");
});

test("arrow keys move a handle, and the summary follows", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html`);
  const summary = figureOf(page).locator("[aria-live]");
  const before = await summary.textContent();
  await point(page, 1).press("Shift+ArrowUp");
  await expect(summary).not.toHaveText(before);
  await expect(point(page, 1)).toBeFocused();
});

test("the transport steps, goes back and plays to the end", async ({ page, site }) => {
  await open(page, `${site}/en/newton-method.html`);
  const scrubber = figureOf(page).locator(".transport input");
  await scrubber.fill("0");
  const start = await drawing(page);
  await button(page, "Step forward").click();
  expect(await drawing(page)).not.toBe(start);
  await button(page, "Step back").click();
  expect(await drawing(page)).toBe(start);
  await button(page, "Play").click();
  await expect(scrubber).toHaveValue(await scrubber.getAttribute("max"));
});

test("answering a question changes the figure and says why", async ({ page, site }) => {
  await open(page, `${site}/en/learning-rate.html`);
  const before = await drawing(page);
  await page.locator(".question .option").first().click();
  await expect(page.locator(".feedback")).toContainText(/Right\.|Not quite\./);
  expect(await drawing(page)).not.toBe(before);
});

test("the figure can be saved as SVG and as PNG", async ({ page, site }) => {
  await open(page, `${site}/en/kernels.html`);
  await button(page, "Share").click();
  const png = await saved(button(page, "Save as PNG"));
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  const svg = String(await saved(button(page, "Save as SVG")));
  const title = await page.locator(".chart-title").first().textContent();
  await page.goto("about:blank");
  await page.setContent(svg);
  await expect(page.getByText(title, { exact: true })).toBeVisible();
  const paints = await page
    .locator("path")
    .evaluateAll((all) => all.map((p) => getComputedStyle(p).stroke));
  expect(new Set(paints).size).toBeGreaterThan(2);
});

test("the projector enlarges the figure, and a clicker steps it", async ({ page, site }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await open(page, `${site}/en/newton-method.html`);
  const title = page.locator(".chart-title").first();
  const scrubber = figureOf(page).locator(".transport input");
  await scrubber.fill("0");
  const { height } = await title.boundingBox();
  await button(page, "Projector").click();
  await expect.poll(async () => (await title.boundingBox()).height).toBeGreaterThan(1.4 * height);
  await page.keyboard.press("PageDown");
  await expect(scrubber).toHaveValue("1");
  await page.keyboard.press("Escape");
  await expect(button(page, "Projector")).toBeVisible();
});

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("the figure and its checks are already in the page", async ({ page, site }) => {
    await page.goto(`${site}/zh/kernels.html`);
    await expect(figureOf(page).locator(".dots").first()).toBeVisible();
    await expect(page.locator("[data-check=pass]").first()).toBeVisible();
  });
});

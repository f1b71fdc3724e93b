import { AxeBuilder } from "@axe-core/playwright";
import { ON_DISK } from "../hosts.js";
import { settled } from "../lab-support.js";
import { button, drawing, expect, LANGUAGES, LESSONS, open, runCell, test } from "../support.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Wide in the light theme, then on a phone in the dark one. */
async function expectNoViolations(page) {
  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 360],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => page.evaluate("document.documentElement.scrollWidth")).toBe(width);
    const { violations } = await new AxeBuilder({ page })
      .withTags(WCAG_22_AA)
      .setLegacyMode()
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes
        .slice(0, 3)
        .map(({ html, failureSummary }) => `${id}: ${html.slice(0, 150)} ${failureSummary}`),
    );
    expect.soft(found, colorScheme).toEqual([]);
  }
}

for (const slug of LESSONS) {
  for (const language of LANGUAGES) {
    test(`${language}/${slug} meets WCAG 2.2 AA`, async ({ page }) => {
      await open(page, `${ON_DISK}/${language}/${slug}.html`);
      await page.locator(".option").first().click();
      await runCell(page);
      await page
        .locator("details")
        .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open")));
      await expectNoViolations(page);
    });
  }

  test(`${slug} works by keyboard alone`, async ({ page }) => {
    await open(page, `${ON_DISK}/en/${slug}.html`);
    const [drawn, summary] = [
      await drawing(page),
      page.locator("[data-figure] [aria-live]").last(),
    ];
    const said = await summary.textContent();
    await page.getByRole("link", { name: "中文" }).focus();
    const focused = page.locator("[data-figure] :focus-visible");
    for (
      await page.keyboard.press("Tab");
      (await focused.textContent()) !== "Reset";
      await page.keyboard.press("Tab")
    ) {
      const ring = await focused.evaluate((element) => {
        const { outlineStyle, stroke } = getComputedStyle(element);
        return element.matches("[data-handle]") ? stroke : outlineStyle;
      });
      expect(ring).not.toMatch(/^(none|rgba\(0, 0, 0, 0\))$/);
      if (await focused.evaluate((element) => element.matches("[data-handle], [type=range]"))) {
        for (const key of ["Shift+ArrowLeft", "Shift+ArrowDown"]) await page.keyboard.press(key);
      }
    }
    expect(await drawing(page)).not.toBe(drawn);
    await expect(summary).not.toHaveText(said);
  });
}

const FURTHER_PAGES = {
  index: (page) => expect(page.locator("html")).toHaveAttribute("data-engine", "ready"),
  notation: (page) => expect(page.locator("table").first()).toBeVisible(),
  search: (page) => page.getByRole("searchbox").fill("softmax"),
  lab: settled,
  teach: (page) => expect(page.locator("[data-figure]")).toBeVisible(),
};
for (const [name, prepare] of Object.entries(FURTHER_PAGES)) {
  for (const language of LANGUAGES) {
    test(`${language}/${name} meets WCAG 2.2 AA`, async ({ page }) => {
      await page.goto(`${ON_DISK}/${language}/${name}.html`);
      await prepare(page);
      await expectNoViolations(page);
    });
  }
}

test("so do an activity, the share sheet and the editor", async ({ page }) => {
  await open(page, `${ON_DISK}/en/teach.html`);
  await button(page, "Take away").click();
  await page.goto(await page.getByLabel("Link for students").inputValue());
  await button(page, "Hand in").click();
  await expectNoViolations(page);
  await open(page, `${ON_DISK}/en/kernels.html`);
  await button(page, "Share").click();
  await button(page, "Edit").click();
  await expect(page.locator("[contenteditable]")).toBeVisible();
  await expectNoViolations(page);
});

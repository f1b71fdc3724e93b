import { AxeBuilder } from "@axe-core/playwright";
import { readStrings } from "../../../web/site/texts.ts";
import { shareOf } from "../../share.js";
import { settled } from "../lab-support.js";
import { button, drawing, expect, LANGUAGES, LESSONS, open, runCell, test } from "../support.js";
import { field } from "../teach-support.js";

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

/** Works each stop up to the caption, and returns what the figure drew and said along the way. */
async function tabThroughFigure(page) {
  const focused = page.locator("[data-figure] :focus-visible");
  const is = (selector) => focused.evaluate((element, what) => element.matches(what), selector);
  const [drawn, said] = [new Set(), new Set()];
  await page.keyboard.press("Tab");
  for (;;) {
    drawn.add(await drawing(page));
    said.add(String(await page.locator("[data-figure] [aria-live]").allTextContents()));
    if (await is("figcaption *")) return { drawn, said };
    const ring = (await is("[data-handle]")) ? "stroke" : "outline-style";
    await expect(focused).not.toHaveCSS(ring, "none");
    const isMovable = await is("[data-handle], [type=range]");
    const keys = isMovable ? ["Shift+ArrowLeft", "Shift+ArrowDown"] : ["Space"];
    for (const key of [...keys, "Tab"]) await page.keyboard.press(key);
  }
}

for (const slug of shareOf(LESSONS)) {
  for (const language of LANGUAGES) {
    test(`${language}/${slug} meets WCAG 2.2 AA`, async ({ page, site }) => {
      await open(page, `${site}/${language}/${slug}.html`);
      await page.locator(".option").first().click();
      await runCell(page);
      await page
        .locator("details")
        .evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open")));
      await expectNoViolations(page);
    });
  }

  test(`${slug} works by keyboard alone`, async ({ page, site }) => {
    await open(page, `${site}/en/${slug}.html`);
    await page.locator(".language a, .builds-on a").last().focus();
    const { drawn, said } = await tabThroughFigure(page);
    expect(drawn.size).toBeGreaterThan(1);
    expect(said.size).toBeGreaterThan(1);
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
    test(`${language}/${name} meets WCAG 2.2 AA`, async ({ page, site }) => {
      await page.goto(`${site}/${language}/${name}.html`);
      await prepare(page);
      await expectNoViolations(page);
    });
  }
}

for (const language of LANGUAGES) {
  test(`${language}: so do setting, doing and marking an assignment`, async ({ page, site }) => {
    const words = { ...readStrings("player")[language], ...readStrings("teach")[language] };
    await open(page, `${site}/${language}/teach.html`);
    await button(page, words["ready.regression"]).click();
    await expect(page.locator("[data-figure]")).toBeVisible();
    await expectNoViolations(page);
    await button(page, words["tab.takeAway"]).click();
    await page.goto(await page.getByLabel(words.activityLink).inputValue());
    for (const name of ["studentName", "studentId"]) await field(page, words[name]).fill("7");
    await expectNoViolations(page);
    for (const name of ["begin", "nextStep", "handIn"]) await button(page, words[name]).click();
    await expect(page.locator(".prompt .katex-display")).toBeVisible();
    const link = await page.getByLabel(words.handInLink).inputValue();
    await expectNoViolations(page);

    await open(page, `${site}/${language}/mark.html`);
    await page.locator(".intake [role=group] button").click();
    await page.locator(".intake textarea").fill(`${link}\nno link`);
    await page.locator(".intake textarea").press("Tab");
    await page.keyboard.press("Enter");
    await button(page, "7").click();
    await page.locator(".difficulty summary").first().click();
    await page.locator(".marked-answer > button").first().click();
    await expect(page.locator("[data-figure]")).toBeVisible();
    await expectNoViolations(page);
  });
}

test("so do an activity, the share sheet and the editor", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await button(page, "Take away").click();
  await page.goto(await page.getByLabel("Link for students").inputValue());
  await button(page, "Hand in").click();
  await expectNoViolations(page);
  await open(page, `${site}/en/kernels.html`);
  await button(page, "Share").click();
  await button(page, "Edit").click();
  await expect(page.locator(".cell [contenteditable]")).toBeVisible();
  await expectNoViolations(page);
});

// The figure beside the text, in its dock and on paper.
import { button, drawing, expect, expectToAnswer, open, test } from "./support.js";

const LAPTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 740 };

function placeInPage(element) {
  return element.evaluate((block) => block.getBoundingClientRect().top + scrollY);
}

test("checks and questions change the figure beside them, and the page stays put", async ({
  page,
  site,
}) => {
  await page.setViewportSize(LAPTOP);
  await open(page, `${site}/en/learning-rate.html`);
  for (const driver of [page.locator(".checks button").last(), page.locator(".option").first()]) {
    await driver.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await drawing(page);
    await driver.click();
    await expect.poll(() => drawing(page)).not.toBe(before);
    await expect(driver).toBeInViewport();
    await expect(page.locator("[data-figure]")).toBeInViewport({ ratio: 0.999 });
  }
  await expect(page.locator(".figure")).toHaveCount(1);
});

test("a tall figure is drawn again to fit a low screen, at its real size", async ({
  page,
  site,
}) => {
  await page.setViewportSize(LAPTOP);
  await open(page, `${site}/en/perceptron.html`);
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.locator(".checks").scrollIntoViewIfNeeded();
  await expect(page.locator("[data-figure]")).toBeInViewport({ ratio: 0.999 });
  const zooms = (charts) => charts.map((svg) => svg.getScreenCTM().a.toFixed(1));
  await expect
    .poll(async () => new Set(await page.locator(".chart > div > svg").evaluateAll(zooms)))
    .toEqual(new Set(["1.0"]));
});

for (const viewport of [LAPTOP, PHONE]) {
  test(`at ${viewport.width} px a figure comes to life in the box that it had`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(viewport);
    const boxes = () =>
      page
        .locator("[data-figure], .chart > div > svg")
        .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const { promise: measured, resolve } = Promise.withResolvers();
    await page.route("**/engine.js", (route) => measured.then(() => route.continue()));
    await page.goto(`${site}/en/least-squares.html`, { waitUntil: "commit" });
    await expect(page.locator(".reading")).toBeVisible();
    const still = await boxes();
    resolve();
    await expect(page.locator("html")).toHaveAttribute("data-engine", "ready");
    expect(await boxes()).toEqual(still);
  });
}

test("on a phone the figure docks, moves, and can be put away", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await open(page, `${site}/en/least-squares.html`);
  const [figure, text] = [page.locator("[data-figure]"), page.locator(".reading")];
  const start = await placeInPage(text);
  await page.locator(".checks").scrollIntoViewIfNeeded();
  await expect(figure).toBeInViewport({ ratio: 0.99 });
  expect((await figure.boundingBox()).height).toBeLessThan(0.4 * PHONE.height);
  expect(await placeInPage(text)).toBeCloseTo(start, 0);
  await expectToAnswer(page);

  await button(page, "Hide the figure").click();
  await expect(figure).toBeHidden();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-engine", "ready");
  await page.locator(".checks").scrollIntoViewIfNeeded();
  await button(page, "Show the figure").click();
  await button(page, "Hide the figure").click();
  await page.locator(".checks button").first().click();
  await expect(figure).toBeVisible();

  await page.evaluate("scrollTo(0, 0)");
  await expect(page.locator("figcaption > .text")).toBeVisible();
  await expect(page.locator(".dock-toggle")).toBeHidden();
});

test("the dock turns to the chart that a phrase or a check changes", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await open(page, `${site}/en/one-score.html`);
  const [plane, loss] = [0, 2].map((place) => page.locator(".chart").nth(place));
  const [push, perceptron] = ["Push it past a point", "the perceptron"].map((words) =>
    page.locator("[data-show]", { hasText: words }),
  );
  // Each scene also puts back what the one before it changed.
  for (const [driver, chart] of [
    [perceptron, loss],
    [push, plane],
    [perceptron, loss],
  ]) {
    await driver.click();
    await expect(chart).toBeInViewport({ ratio: 0.99 });
  }
  await page
    .locator(".figure")
    .evaluate((strip) => strip.scrollTo({ left: 0, behavior: "instant" }));
  await page.locator(".checks button").first().click();
  await expect(loss).toBeInViewport({ ratio: 0.99 });
});

test("in the dock a change is undone with its chart still in view", async ({ page, site }) => {
  await page.setViewportSize(PHONE);
  await open(page, `${site}/en/outliers.html`);
  await page.locator("[data-show]").nth(1).click();
  await expect(page.locator(".stage")).toHaveAttribute("data-dock", "open");
  const [undo, redo] = ["Undo", "Redo"].map((name) => button(page, name));
  await expect(undo).toBeInViewport({ ratio: 0.99 });
  await undo.click();
  await expect(redo).toHaveAttribute("aria-disabled", "false");
  await expect(page.locator(".chart").first()).toBeInViewport({ ratio: 0.99 });
});

test("the language link and the dock's button hide no text", async ({ page, site }) => {
  await open(page, `${site}/zh/least-squares.html`);
  const boxOf = (selector) => page.locator(selector).boundingBox();
  await page.setViewportSize(LAPTOP);
  await page.locator(".checks").scrollIntoViewIfNeeded();
  await expect(page.locator(".language a")).toBeInViewport();
  const figure = await boxOf("[data-figure]");
  expect((await boxOf(".language a")).x).toBeGreaterThanOrEqual(figure.x + figure.width);

  await page.setViewportSize(PHONE);
  await page.locator(".checks").scrollIntoViewIfNeeded();
  await expect(page.locator(".dock-toggle")).toBeVisible();
  const dock = await boxOf("[data-figure]");
  for (const control of [".language a", ".dock-toggle"]) {
    expect((await boxOf(control)).y).toBeGreaterThanOrEqual(dock.y + dock.height - 1);
  }
});

test("on paper a page is complete, in one column and without its buttons", async ({
  page,
  site,
}) => {
  await open(page, `${site}/en/exercise-best-step.html`);
  await page.emulateMedia({ media: "print" });
  const parts = [
    ".chart",
    "details .prose",
    "[data-check]",
    ".option",
    ".cell pre",
    ".excerpts pre",
  ];
  for (const part of parts) {
    const isPrinted = (element) => element.checkVisibility({ contentVisibilityAuto: true });
    expect(await page.locator(part).last().evaluate(isPrinted), part).toBe(true);
  }
  const figure = await page.locator("[data-figure]").boundingBox();
  expect((await page.locator(".reading").boundingBox()).y).toBeGreaterThan(
    figure.y + figure.height,
  );
  await expect(page.locator("[data-run]")).toBeHidden();
  await expect(page.locator(".masthead")).toBeHidden();
});

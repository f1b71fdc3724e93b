import { AxeBuilder } from "@axe-core/playwright";
import { ON_DISK } from "./hosts.js";
import { button, drag, expect, HOSTILE, open, runCell, saved, test, writeCell } from "./support.js";

const editor = (scope) => scope.locator("[data-exercise] [contenteditable]").first();
const yours = (scope) => scope.locator("[data-figure] .yours");
const predict = (body) => `function predict(theta, x) {\n${body}\n}`;
const RIGHT = predict("return dot(theta, [1, ...x]);");

async function write(scope, code) {
  await scope.locator("[data-submit]").first().scrollIntoViewIfNeeded();
  await editor(scope).fill(code);
}

async function submit(scope, verdict) {
  await scope.locator("[data-submit]").first().click();
  const report = scope.locator("[data-verdict]");
  await expect(report).toHaveAttribute("data-verdict", verdict);
  return report;
}

async function expectToPassAxe(page, part) {
  for (const [colorScheme, width] of [
    ["dark", 360],
    ["light", 1200],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    expect((await new AxeBuilder({ page }).include(part).analyze()).violations).toEqual([]);
  }
}

test("what is typed while the editor loads is kept", async ({ page, site }) => {
  const { promise: isTyped, resolve } = Promise.withResolvers();
  await page.route("**/assets/exercise.js", (route) => isTyped.then(() => route.continue()));
  await open(page, `${site}/en/supervised-learning.html`);
  await page.locator("[data-exercise] textarea").fill(RIGHT);
  resolve();
  await expect(editor(page)).toBeFocused();
  await submit(page, "pass");
});

test("it loads on demand, and a first click on Check is not lost", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html`);
  await expect(page.locator("script[src*=exercise], script[src*=editor]")).toHaveCount(0);
  await page.locator("[data-submit]").dispatchEvent("click");
  await expect(page.locator("[data-verdict=fail]")).toContainText("returns nothing");
});

test("a slip is named, and the figure follows the function as it changes", async ({
  page,
  site,
}) => {
  await open(page, `${site}/en/lms-rule.html`);
  const solution = await page.locator("[data-solution]").textContent();
  await write(page, solution.replace("1 / y.length", "-1 / y.length"));
  await expect(await submit(page, "fail")).toContainText("the sign is reversed");
  await expect(yours(page)).toContainText("yours, off the chart");
  await write(page, solution);
  await submit(page, "pass");
  await expect(yours(page)).toHaveText("yours");
  await expect(yours(page)).toBeInViewport();
  const before = await yours(page).innerHTML();
  await drag(page.locator("[data-figure] [data-handle]").last());
  await expect.poll(() => yours(page).innerHTML()).not.toBe(before);
  await button(page, "Take it out of the figure").click();
  await expect(yours(page)).toHaveCount(0);
});

test("code outlasts a reload and Start over, runs only on a click, and is in no link", async ({
  page,
  site,
  context,
}) => {
  await open(page, `${site}/en/supervised-learning.html`);
  await write(page, `${RIGHT} // secret`);
  await submit(page, "pass");
  await drag(page.locator("[data-figure] [data-handle]").first());
  await expect(page).toHaveURL(/#v=1/);
  expect(await page.evaluate(() => [location, ...document.links].join())).not.toContain("secret");
  await page.reload();
  await expect(editor(page)).toContainText("secret");
  await expect(page.locator("[data-verdict], .yours")).toHaveCount(0);
  expect(page.workers()).toEqual([]);

  const exercise = page.locator("[data-exercise]");
  await button(exercise, "Start over").click();
  await page.reload();
  await exercise.scrollIntoViewIfNeeded();
  await button(exercise, "Undo").click();
  const second = await context.newPage();
  await open(second, `${site}/zh/supervised-learning.html`);
  await expect(editor(second)).toContainText("secret");
  await write(second, "// from the second tab");
  await expect(editor(page)).toHaveText("// from the second tab");
});

test("a slip of the Undo button loses nothing, even after a reload", async ({ page, site }) => {
  await open(page, `${site}/en/supervised-learning.html`);
  await write(page, RIGHT);
  const exercise = page.locator("[data-exercise]");
  await button(exercise, "Undo").click();
  await expect(editor(page)).not.toContainText("dot");
  await page.reload();
  await exercise.scrollIntoViewIfNeeded();
  await button(exercise, "Undo").click();
  await expect(editor(page)).toContainText("dot");
});

test("the list shows progress, exports the work and leads back", async ({ page, site }) => {
  await open(page, `${site}/en/supervised-learning.html`);
  await write(page, RIGHT);
  await editor(page).press("Control+Enter");
  await expect(page.locator("[data-verdict=pass]")).toBeVisible();
  await page.getByRole("link", { name: "All exercises" }).click();
  await expect(page.getByText(/^1 of \d+ solved$/)).toBeVisible();
  expect(String(await saved(button(page, "Download my library")))).toContain("[1, ...x]");
  const notebook = await saved(page.getByRole("link", { name: "Jupyter" }).first());
  expect(JSON.parse(notebook).cells[2].source).toContain(`](${site}/en/supervised-learning.html`);
  await expectToPassAxe(page, "body");
  await page.getByRole("link", { name: "The squared loss", exact: true }).click();
  await expect(page.locator("[data-exercise] h3")).toBeInViewport();
});

test("a failure's report keeps the reader's text as text, and passes axe", async ({
  page,
  site,
}) => {
  await open(page, `${site}/zh/supervised-learning.html`);
  await write(page, predict(`print('${HOSTILE}'); return '${HOSTILE}';`));
  await expect(await submit(page, "fail")).toContainText(HOSTILE);
  for (const fold of await page.locator("[data-exercise] summary").all()) await fold.click();
  await expectToPassAxe(page, "[data-part=exercises]");
});

test("on a phone, Check brings the chart that has the drawing into view", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open(page, `${site}/en/least-squares.html`);
  await write(page, await page.locator("[data-solution]").textContent());
  await submit(page, "pass");
  await expect(yours(page).locator("text")).toBeInViewport({ ratio: 0.99 });
});

async function expectToCope(scope) {
  await write(scope, predict("\nwhile (true) print(1);"));
  await expect(await submit(scope, "fail")).toContainText(/Line 3: Stopped.*Only the first 40/s);
  await write(scope, predict("\n\nreturn thetta;"));
  await expect(await submit(scope, "fail")).toContainText("Line 4: ReferenceError");
  await write(scope, RIGHT);
  await submit(scope, "pass");
  await expect(yours(scope)).toHaveText("yours");
}

test("from a disk, a loop is stopped and an error has its line", async ({ page }) => {
  await open(page, `${ON_DISK}/en/supervised-learning.html`);
  await expectToCope(page);
});

test("so too in a sandbox, which says that it cannot save", async ({ page, site, course }) => {
  const source = `${site}/en/supervised-learning.html?embed=1&parts=figure,exercises`;
  await page.goto(
    course.page(
      `<iframe sandbox="allow-scripts" src="${source}" width="1000" height="1800"></iframe>`,
    ),
  );
  const frame = page.frameLocator("iframe");
  await expectToCope(frame);
  await expect(frame.locator("[data-exercise] .not-saving textarea")).toHaveValue(RIGHT);
});

test.describe("on a host that forbids workers", () => {
  test.use({ tolerated: /worker/i });
  test.beforeEach(({ page, sites }) =>
    open(page, `${sites.under("canvas")}/en/supervised-learning.html`),
  );

  test("an exercise works, and its loops are stopped", ({ page }) => expectToCope(page));

  test("a cell's endless loop is stopped, and the next run works", async ({ page }) => {
    await writeCell(page, "print(1);\nwhile (true) await null;");
    await expect(await runCell(page, "error")).toContainText("Line 2: Stopped");
    await page.locator(".cell [contenteditable]").fill("\n\nprint([6 * 7]); nothing();");
    await expect(await runCell(page, "error")).toContainText(/\[42\].*Line 3: ReferenceError/);
  });
});

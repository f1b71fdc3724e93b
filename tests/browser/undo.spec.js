// Driving phrases, undo, and work that outlasts the page.
import { button, drag, drawing, expect, open, test, writeCell } from "./support.js";

const figureOf = (page) => page.locator("[data-figure]");
const point = (page) => figureOf(page).getByRole("slider", { name: "Point 1", exact: true });
const phrase = (page, name) => page.locator(`[data-show=${name}]`);
const expectDrawing = (page, wanted) => expect.poll(() => drawing(page)).toBe(wanted);

test.use({ viewport: { width: 1440, height: 900 } });

test("a phrase glides to its scene from any state, and one undo takes it back", async ({
  page,
  site,
}) => {
  await open(page, `${site}/en/least-squares.html`);
  await drag(point(page));
  const dragged = await drawing(page);
  await phrase(page, "best").press("Enter");
  await expect(figureOf(page).locator(".readouts dd")).toHaveText(["0.0278", "0.0278"]);
  const best = await drawing(page);
  await page.keyboard.press("Control+z");
  await expectDrawing(page, dragged);
  await page.keyboard.press("Control+Shift+z");
  await expectDrawing(page, best);
});

test.describe("with reduced motion", () => {
  test.use({ reducedMotion: "reduce" });

  test("each gesture is one step of undo", async ({ page, site }) => {
    await open(page, `${site}/en/learning-rate.html`);
    const figure = figureOf(page);
    const handle = figure.locator("[data-handle]");
    const gestures = [
      () => drag(handle),
      async () => {
        for (let i = 0; i < 3; i++) await handle.press("ArrowRight");
      },
      () => drag(figure.locator("input[type=range]").first()),
      () => button(figure, "New sample").click(),
      async () => {
        await button(figure, "Play").click();
        await expect(figure.locator(".transport input")).toHaveValue(/^[4-9]$|^\d\d$/);
        await button(figure, "Pause").click();
      },
      () => phrase(page, "creeping").click(),
      () => button(page, "Show me").first().click(),
      () => page.locator(".question .option").first().click(),
      () => button(figure, "Reset").click(),
    ];
    const earlier = [];
    for (const gesture of gestures) {
      earlier.unshift(await drawing(page));
      await gesture();
      expect(await drawing(page)).not.toBe(earlier[0]);
    }
    for (const wanted of earlier) {
      await button(figure, "Undo").click();
      await expectDrawing(page, wanted);
    }
    await page.keyboard.press("Control+y");
    await expectDrawing(page, earlier.at(-2));
  });
});

test("a guest's drag is undone by its host", async ({ page, site }) => {
  await open(page, `${site}/en/further-reading.html#v=1&related=true`);
  await expect(figureOf(page).locator(".guest-caption")).toBeVisible();
  const before = await drawing(page);
  await drag(figureOf(page).locator("[data-handle]").last());
  expect(await drawing(page)).not.toBe(before);
  await page.keyboard.press("Control+z");
  await expectDrawing(page, before);
});

test("on a host's page the keys go to the figure touched last, or stay the host's", async ({
  page,
  site,
  course,
}) => {
  const element = '<linlab-lesson name="least-squares"></linlab-lesson>';
  await page.goto(
    course.page(`<script src="${site}/embed.js"></script><p>Host</p>${element.repeat(2)}`),
  );
  const points = [0, 1].map((i) => point(page.locator("linlab-lesson").nth(i)));
  const areHome = () =>
    Promise.all(points.map(async (one) => (await one.getAttribute("aria-valuetext")) === "(0, 1)"));
  for (const one of points) await drag(one);
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  await expect.poll(areHome).toEqual([false, true]);
  await points[0].focus();
  await page.getByText("Host", { exact: true }).click();
  await page.keyboard.press("Control+z");
  expect(await areHome()).toEqual([false, true]);
  await points[0].press("Control+z");
  await expect.poll(areHome).toEqual([true, true]);
});

test("the editor keeps its own undo, and Restore can be taken back", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html`);
  await drag(point(page));
  const dragged = await drawing(page);
  const editor = page.locator(".cell [contenteditable]");
  await writeCell(page, "print(1)");
  await page.keyboard.press("Control+z");
  await expect(editor).toContainText("const columns");
  expect(await drawing(page)).toBe(dragged);

  await editor.fill("print(2)");
  const other = await page.context().newPage();
  await open(other, `${site}/en/least-squares.html`);
  await other.locator(".cell [contenteditable]").fill("print(3)");
  await expect(editor).toHaveText("print(3)");
  await button(page, "Restore the original").click();
  await page.reload();
  await button(page, "Bring back my code").click();
  await expect(editor).toHaveText("print(3)");
});

test("a figure outlasts a reload, a closed tab and a link", async ({ page, site, context }) => {
  const address = `${site}/en/least-squares.html`;
  await open(page, address);
  // As Safari does when the address changes too often.
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await drag(point(page));
  const mine = await drawing(page);

  const other = await context.newPage();
  await open(other, address);
  await expect(figureOf(other).getByRole("alert")).toContainText("as you left it");
  expect(await drawing(other)).toBe(mine);
  await other.goto("about:blank");
  await open(other, `${address}#v=1&theta=[2,0]`);
  await expect(figureOf(other).locator("[aria-live]")).toContainText("(2, 0)");
  await other.reload();
  await expect(other.locator("html")).toHaveAttribute("data-engine", "ready");
  await other.keyboard.press("Control+z");
  await expectDrawing(other, mine);
  await drag(point(other));

  await page.reload();
  await expectDrawing(page, mine);
});

test("a drag that is still held outlasts a reload", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html`);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await point(page).hover();
  await page.mouse.down();
  await page.mouse.move(900, 200);
  const mine = await drawing(page);
  expect(await page.evaluate(() => location.hash)).toBe("");
  await page.reload();
  await page.clock.resume();
  await expectDrawing(page, mine);
  await expect(page).toHaveURL(/#v=1&edits=/);
});

test("numbers that were off the screen during a drag catch up", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await open(page, `${site}/en/least-squares.html`);
  const numbers = page.locator(".prose [data-live]");
  const before = await numbers.allTextContents();
  await drag(point(page));
  const after = await numbers.allTextContents();
  expect(after).not.toEqual(before);
  await page.reload();
  await expect.poll(() => numbers.allTextContents()).toEqual(after);
});

test("an embed neither reads nor replaces the reader's figure", async ({ page, site }) => {
  const address = `${site}/en/least-squares.html`;
  await open(page, address);
  const start = await drawing(page);
  await drag(point(page));
  const mine = await drawing(page);
  await open(page, `${address}?embed=1`);
  await expect(figureOf(page).locator(".readouts dd").last()).toHaveText("0.0278");
  await drag(point(page), [-20, 20]);
  await open(page, address);
  await expectDrawing(page, mine);
  await button(page, "Reset").click();
  await expectDrawing(page, start);
});

test("answers outlast a reload, and can be cleared and brought back", async ({ page, site }) => {
  await open(page, `${site}/en/exercise-best-step.html`);
  await page.locator(".question .option").first().click();
  const field = page.getByLabel("Your answer").first();
  await field.fill("1/8");
  await field.press("Enter");
  await page.reload();
  await expect(field).toHaveValue("1/8");
  await expect(page.locator(".task [role=status]").nth(1)).toHaveText("Right.");
  await button(page, "Clear my answers").last().click();
  await expect(page.locator(".feedback")).toHaveCount(0);
  await button(page, "Bring back my answers").click();
  await expect(page.locator(".feedback")).toContainText("Not quite.");
});

test("with storage full, the page says that it is not saving", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await open(page, `${site}/en/least-squares.html`);
  await expect(page.locator(".not-saving")).toHaveCount(0);
  await drag(point(page));
  await expect(page.getByLabel("Your work as text")).toHaveValue(/#v=1&edits=/);
});

test("a symbol and its shape light each other", async ({ page, site }) => {
  await open(page, `${site}/en/least-squares.html`);
  const symbol = page.locator(".prose .katex-html .c-loss").first();
  const square = page.locator(".square").last();
  await symbol.hover();
  await expect(square.locator("..")).toHaveAttribute("data-lit", "on");
  await page.mouse.move(1, 1);
  await expect(page.locator("[data-lit]")).toHaveCount(0);
  const { x, y, width, height } = await square.boundingBox();
  await page.mouse.move(x + 0.6 * width, y + 0.6 * height);
  await expect(symbol).toHaveAttribute("data-lit", "on");

  await page.locator(".prose .katex[tabindex]:has(.c-best)").first().press("Shift");
  await expect(page.locator(".chart .c-best").first()).toHaveAttribute("data-lit", "on");
});

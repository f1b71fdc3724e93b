import { button, drag, drawing, expect, open, test } from "./support.js";

const figureOf = (page) => page.locator("[data-figure]");
const pointsOf = (page) => figureOf(page).getByRole("slider", { name: /^Point \d+$/ });

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a reader's own points replace the sample, and the axes fit them", async ({ page, site }) => {
  await open(page, `${site}/en/soft-margin.html`);
  await button(page, "Your data").click();
  const form = page.locator(".own-points");
  const rows = ["160,5;55;F", "158;51;F", "182;80;M", "176;78;M", "170;;M", "165;60;F"];
  await form.getByRole("textbox").fill(["height;weight;sex", ...rows].join("\n"));
  await button(form, "Use these points").click();
  await expect(form.getByRole("status")).toContainText("F → 0, M → 1");
  await expect(pointsOf(page)).toHaveCount(5);
  await expect(pointsOf(page).first()).toHaveAttribute("aria-valuenow", "160.5");

  const axes = figureOf(page).locator(".axes").first();
  await expect(axes).toContainText("170");
  const before = await axes.innerHTML();
  await drag(pointsOf(page).nth(2), [-80, 60]);
  expect(await axes.innerHTML()).toBe(before);

  await form.getByRole("textbox").fill("1,2,a\n2,3,a");
  await button(form, "Use these points").click();
  await expect(form.getByRole("status")).toContainText("takes 2 classes");
  await expect(pointsOf(page)).toHaveCount(5);
});

for (const slug of ["further-reading", "least-squares", "soft-margin", "poisson-regression"]) {
  test(`on ${slug} a double click adds one point, and another removes it`, async ({
    page,
    site,
  }) => {
    await open(page, `${site}/en/${slug}.html`);
    const ground = figureOf(page).locator(".pressable").first();
    const count = async () =>
      Number((await ground.getAttribute("aria-valuemax")) ?? (await pointsOf(page).count()));
    const before = await count();
    const { x, y, width, height } = await ground.boundingBox();
    const spot = { x: x + 0.05 * width, y: y + 0.3 * height };
    await page.mouse.dblclick(spot.x, spot.y);
    await expect.poll(count).toBe(before + 1);
    await button(page, "Undo").click();
    await expect.poll(count).toBe(before);
    await button(page, "Redo").click();

    // A label is 0 or 1, so a new case may stand away from the click.
    const target = slug === "further-reading" ? await centreOf(pointsOf(page).last()) : spot;
    await page.mouse.dblclick(target.x, target.y);
    await expect.poll(count).toBe(before);
  });
}

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 740 } });
  test.beforeEach(({ page, site }) => open(page, `${site}/en/soft-margin.html`));

  /** The events carry their own times, so a busy machine cannot turn a swipe into a rest. */
  async function swipe(target, [dx, dy], restSeconds = 0) {
    await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const { x, y } = await centreOf(target);
    const page = target.page();
    const top = await page.evaluate("scrollY");
    const session = await page.context().newCDPSession(page);
    const start = Date.now() / 1000;
    const touch = (type, touchPoints, after) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + after });
    await touch("touchStart", [{ x, y }], 0);
    for (let i = 1; i <= 6; i++) {
      await touch(
        "touchMove",
        [{ x: x + (dx * i) / 6, y: y + (dy * i) / 6 }],
        restSeconds + i / 60,
      );
    }
    await touch("touchEnd", [], restSeconds + 0.5);
    return (await page.evaluate("scrollY")) - top;
  }

  for (const [name, selector] of [
    ["a point", "[data-handle]"],
    ["a slider", "input[type=range]"],
  ]) {
    test(`a swipe up from ${name} scrolls, and edits nothing`, async ({ page }) => {
      const before = await drawing(page);
      const scrolled = await swipe(figureOf(page).locator(selector).first(), [4, -90]);
      expect(scrolled).toBeGreaterThan(0);
      expect((await drawing(page)) === before).toBe(true);
    });
  }

  for (const [name, path, rest] of [
    ["sets off sideways", [60, -40], 0],
    ["rests first", [0, -72], 0.3],
  ]) {
    test(`a finger that ${name} drags a point`, async ({ page }) => {
      const before = await drawing(page);
      expect((await pointsOf(page).first().boundingBox()).width).toBeGreaterThanOrEqual(44);
      expect(await swipe(pointsOf(page).first(), path, rest)).toBe(0);
      await expect.poll(() => drawing(page)).not.toBe(before);
    });
  }

  test("a finger slides a slider", async ({ page }) => {
    const slider = figureOf(page).locator("input[type=range]").first();
    await swipe(slider, [-90, 4]);
    await expect(slider).toHaveAttribute("aria-valuetext", /^0\.00/);
  });

  test("a tap adds a point, and a tap on a point offers to remove it", async ({ page }) => {
    await figureOf(page)
      .locator(".ground")
      .first()
      .tap({ position: { x: 20, y: 20 } });
    await expect(pointsOf(page)).toHaveCount(31);
    const { x, y } = await centreOf(pointsOf(page).nth(1));
    await page.touchscreen.tap(x, y);
    await button(page, "Remove this point").tap();
    await expect(pointsOf(page)).toHaveCount(30);
  });
});

// <linlab-lesson>, on a page of another origin.
import {
  button,
  drag,
  drawing,
  expect,
  expectToAnswer,
  HOSTILE,
  runCell,
  test,
} from "./support.js";

const script = (site) => `<script src="${site}/embed.js"></script>`;
const LESSON = '<linlab-lesson name="least-squares"></linlab-lesson>';

test("it runs in Chinese, with its cell, and leaves the host's address alone", async ({
  page,
  site,
  course,
}) => {
  const element =
    '<linlab-lesson name="kernels" lang="zh" parts="figure checks cell"></linlab-lesson>';
  const address = `${course.page(script(site) + element)}#week-3`;
  await page.goto(address);
  await expectToAnswer(page);
  await expect(page.locator("figcaption")).toContainText("重置");
  await expect(page.locator("[data-check=pass]").first()).toBeVisible();
  await runCell(page);
  expect(page.url()).toBe(address);
});

test("it starts when it is added after load", async ({ page, site, course }) => {
  await page.goto(course.page("<main></main>"));
  await page.addScriptTag({ url: `${site}/embed.js` });
  await page.locator("main").evaluate((main, html) => main.setHTMLUnsafe(html), LESSON);
  await expectToAnswer(page);
});

test("under CSS scaling a handle follows the pointer", async ({ page, site, course }) => {
  await page.goto(course.page(`${script(site)}<div style="transform: scale(0.6)">${LESSON}</div>`));
  const handle = page.getByRole("slider", { name: "Point 1", exact: true });
  const from = await handle.boundingBox();
  await drag(handle, [30, -20]);
  const to = await handle.boundingBox();
  expect(Math.hypot(to.x - from.x - 30, to.y - from.y + 20)).toBeLessThan(2);
});

test("styles leak neither in nor out", async ({ page, site, course }) => {
  const hostile = `<style>
    html { font-size: 40px; --model: pink; --paper: black }
    body * { color: lime !important; font: italic 900 50px/3 cursive !important; letter-spacing: 9px;
      text-transform: uppercase; white-space: pre; text-align: right; direction: rtl; fill: red }
    svg, button, figure { display: none !important }
  </style>`;
  const pictureOn = async (styles) => {
    await page.goto(course.page(`${styles}${script(site)}${LESSON}<p class="notice">Host</p>`));
    await expect(page.locator("[data-handle]").first()).toBeVisible();
    return page.locator("[data-figure]").screenshot();
  };
  const plain = await pictureOn("");
  await expect(page.getByText("Host")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  expect((await pictureOn(hostile)).equals(plain)).toBe(true);
});

test("ten start as they come into view, on one engine", async ({ page, site, course }) => {
  const engines = [];
  page.on("request", (request) => request.url().endsWith("/engine.js") && engines.push(request));
  await page.goto(
    course.page(`${script(site)}${LESSON}<div style="height: 1500px"></div>`.repeat(10)),
  );
  const figures = page.locator("[data-figure]");
  await expect(figures).toHaveCount(1);
  for (const [i, element] of (await page.locator("linlab-lesson").all()).entries()) {
    await element.evaluate((lesson) => lesson.scrollIntoView());
    await expect(figures).toHaveCount(i + 1);
  }
  expect(engines).toHaveLength(1);
});

test("the host sets the state, and hears of changes and answers", async ({
  page,
  site,
  course,
}) => {
  const element = `<linlab-lesson name="least-squares" parts="figure questions" theme="dark"
    state='{"edits":{"0":[1,3]}}'></linlab-lesson>`;
  const listener = `<script>heard = {};
    for (const type of ["answer", "error"]) addEventListener("linlab:" + type, (e) => heard[type] = e.detail)
  </script>`;
  await page.goto(course.page(listener + script(site) + element));
  const stateOf = () => page.locator("linlab-lesson").evaluate((lesson) => lesson.state);
  const setState = (state) =>
    page
      .locator("linlab-lesson")
      .evaluate((lesson, state) => Object.assign(lesson, { state }) && 0, state);
  await expect.poll(stateOf).toEqual({ edits: { 0: [1, 3] } });
  const given = await drawing(page);
  await expectToAnswer(page);
  expect(await stateOf()).not.toEqual({ edits: { 0: [1, 3] } });
  await button(page, "Reset").click();
  expect(await drawing(page)).toBe(given);

  await expectToAnswer(page);
  const moved = await stateOf();
  await page.locator("linlab-lesson").evaluate((lesson) => lesson.setAttribute("lang", "zh"));
  await expect(page.locator("figcaption")).toContainText("重置");
  expect(await stateOf()).toEqual(moved);

  await setState({});
  await expect.poll(stateOf).toEqual({});
  await setState("{ damaged");
  await expect.poll(() => page.evaluate("heard.error")).toEqual({ code: "invalid-state" });
  await page.locator(".option").first().click();
  expect(await page.evaluate("heard.answer")).toMatchObject({ question: 1, choice: "a" });
});

test("an unknown name gets a message in place, as text", async ({ page, site, course }) => {
  await page.goto(course.page(`${script(site)}<linlab-lesson name='${HOSTILE}'></linlab-lesson>`));
  await expect(page.locator(".notice")).toHaveText(`linlab has no lesson named “${HOSTILE}”.`);
});

test("in a reveal.js deck, both embeds work and arrow keys stay with a handle", async ({
  page,
  site,
  course,
}) => {
  const frame = `<iframe data-src="${site}/en/kernels.html?embed=1" width="960" height="700"></iframe>`;
  await page.goto(
    course.page(`<link rel="stylesheet" href="reveal.css">${script(site)}
      <div class="reveal"><div class="slides">
        <section>Title</section><section>${LESSON}</section><section>${frame}</section>
      </div></div>
      <script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`),
  );
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expectToAnswer(page);
  const before = await drawing(page);
  await page.locator("[data-handle]").first().press("ArrowUp");
  await page.locator("[data-handle]").first().press("ArrowRight");
  expect(await drawing(page)).not.toBe(before);
  expect(await page.evaluate("Reveal.getIndices().h")).toBe(1);

  await page.evaluate("Reveal.next()");
  const inner = page.frameLocator("iframe");
  await expect(inner.locator("html")).toHaveAttribute("data-engine", "ready");
  await expectToAnswer(inner);
});

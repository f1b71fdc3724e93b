// ?embed=1 in an iframe, on each kind of host.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ON_DISK } from "./hosts.js";
import { button, drawing, expect, expectToAnswer, runCell, test, writeCell } from "./support.js";

const LISTENER = "<script>heard = []; onmessage = (event) => heard.push(event.data)</script>";

function iframe(site, { query = "&parts=figure,cell", attributes = "", height = 1400 } = {}) {
  const address = `${site}/en/least-squares.html?embed=1${query}`;
  return `${LISTENER}<iframe src="${address}" width="1000" height="${height}" ${attributes}></iframe>`;
}

async function openHost(page, address, engine = "ready") {
  await page.goto(address);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("html")).toHaveAttribute("data-engine", engine);
  return frame;
}

async function expectToWork(frame) {
  await expectToAnswer(frame);
  await writeCell(frame, "print(6 * 7)");
  await expect(await runCell(frame)).toContainText("42");
}

const lastHeard = (page, type) =>
  page.evaluate(
    (type) => heard.findLast((message) => (message.type ?? message.subject) === type),
    type,
  );

test("on an ordinary server", async ({ page, site, course }) => {
  await expectToWork(await openHost(page, course.page(iframe(site))));
});

test("from a disk", async ({ page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/host.html`, iframe(ON_DISK));
  await expectToWork(await openHost(page, pathToFileURL(`${outputDir}/host.html`).href));
});

test("in a sandbox, with no storage", async ({ page, site, course }) => {
  const host = course.page(iframe(site, { attributes: 'sandbox="allow-scripts"' }));
  const frame = await openHost(page, host);
  await expectToWork(frame);
  const fonts = await frame
    .locator("html")
    .evaluate(() => [...document.fonts].map((f) => f.status));
  expect(new Set(fonts)).toEqual(new Set(["loaded"]));
});

test.describe(() => {
  test.use({ tolerated: /Content Security Policy/ });

  test("under Canvas's policy, a cell runs on the page", async ({ page, sites, course }) => {
    const frame = await openHost(page, course.page(iframe(sites.under("canvas"))));
    await expectToWork(frame);
    await frame.locator(".cell [contenteditable]").fill("console.log(typeof document);");
    await expect(await runCell(frame)).toContainText("object");
    await frame.locator(".cell [contenteditable]").fill("1;\nconst = 2;");
    await expect(await runCell(frame, "error")).toContainText("Line 2");
  });

  test("with WebAssembly blocked, the still figure says why", async ({ page, sites, course }) => {
    const frame = await openHost(page, course.page(iframe(sites.under("no-wasm"))), "unavailable");
    await expect(frame.locator("[data-figure] .dots").first()).toBeVisible();
    await expect(frame.getByText("This figure cannot move here")).toBeVisible();
  });
});

test("it shows the figure alone, links to its page and reports its height", async ({
  page,
  site,
  course,
}) => {
  const frame = await openHost(page, course.page(iframe(site, { query: "" })));
  await expect(frame.locator("h1")).toBeHidden();
  await expect(frame.getByRole("link", { name: "Open the full page" })).toHaveAttribute(
    "href",
    `${site}/en/least-squares.html`,
  );
  const { height } = await frame.locator("[data-figure]").boundingBox();
  for (const type of ["linlab:height", "lti.frameResize"]) {
    await expect
      .poll(async () => Math.abs((await lastHeard(page, type))?.height - height))
      .toBeLessThan(50);
  }
});

test("at a fixed height it scrolls, and then lets the host scroll", async ({
  page,
  site,
  course,
}) => {
  const host = `${iframe(site, { query: "", height: 300 })}<div style="height: 3000px"></div>`;
  const frame = await openHost(page, course.page(host));
  await page.mouse.move(300, 150);
  await expect(async () => {
    await page.mouse.wheel(0, 400);
    expect(await page.evaluate("scrollY")).toBeGreaterThan(0);
  }).toPass();
  expect(await frame.locator("html").evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("the host sets the state, and hears of changes and answers", async ({
  page,
  site,
  course,
}) => {
  const frame = await openHost(
    page,
    course.page(iframe(site, { query: "&parts=figure,questions" })),
  );
  const send = (state) =>
    page.evaluate(
      (state) => frames[0].postMessage({ type: "linlab:set-state", state }, "*"),
      state,
    );
  const state = { edits: { 0: [1, 3] } };
  await send(state);
  await expect.poll(() => lastHeard(page, "linlab:change")).toMatchObject({ state });
  const given = await drawing(frame);

  await send({ edits: "many" });
  await expect.poll(() => lastHeard(page, "linlab:error")).toMatchObject({ code: "invalid-state" });
  expect(await drawing(frame)).toBe(given);

  await expectToAnswer(frame);
  await button(frame, "Reset").click();
  expect(await drawing(frame)).toBe(given);

  await frame.locator(".option").first().click();
  await expect
    .poll(() => lastHeard(page, "linlab:answer"))
    .toMatchObject({ question: 1, choice: "a" });
});

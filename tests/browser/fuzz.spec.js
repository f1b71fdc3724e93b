// Seeded nonsense in links and messages. The watchdog catches a crash or a script that runs.
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { button, expect, expectToAnswer, HOSTILE, open, test } from "./support.js";

const odd = fc.oneof(fc.double(), fc.constantFrom(1e9, -1e9, 5e-324));
const number = fc.oneof(fc.nat(1), fc.integer({ min: -3, max: 9 }), odd);
const word = fc.constantFrom("__proto__", "constructor", "sample", "9999", HOSTILE);
const row = fc.array(number, { minLength: 2, maxLength: 3 });
const edits = fc.dictionary(fc.oneof(fc.nat(5).map(String), word), fc.option(row), { maxKeys: 2 });
const value = fc.oneof(number, row, edits, fc.oneof(word, fc.jsonValue()));
/** Most have a real field's name, so that some get past the checks and reach the engine. */
const stateOf = (names) =>
  fc.dictionary(fc.constantFrom(...names, ...names, "__proto__"), value, {
    minKeys: 1,
    maxKeys: 1,
  });
const sample = (arbitrary, numRuns) => fc.sample(fc.noBias(arbitrary), { seed: 1, numRuns });

const fieldsOf = (page, slug) =>
  page.evaluate((slug) => Object.keys(linlabAssets.lessons[slug].state), slug);

for (const slug of ["least-squares", "kernels", "pitfalls"]) {
  test(`links to ${slug}`, async ({ page, site }) => {
    await open(page, `${site}/en/${slug}.html`);
    const written = stateOf(await fieldsOf(page, slug)).map((state) => {
      const pairs = Object.entries(state).map(([name, given]) => [name, JSON.stringify(given)]);
      return String(new URLSearchParams([["v", "1"], ...pairs]));
    });
    const cut = fc.tuple(written, fc.nat(40)).map(([text, end]) => text.slice(0, end));
    const huge = `v=1&edits=${"[".repeat(300_000)}`;
    const fragments = [huge, ...(await sample(fc.oneof(written, written, cut, fc.string()), 300))];
    const shown = await page.evaluate(async (all) => {
      const texts = new Set();
      for (const fragment of all) {
        history.replaceState(null, "", `#${fragment}`);
        dispatchEvent(new Event("hashchange"));
        await null;
        texts.add(document.querySelector("[data-figure]").innerHTML);
      }
      return [...texts];
    }, fragments);
    // The defaults, the defaults with a notice, and states that were let in.
    expect(shown.length).toBeGreaterThan(2);
    expect(shown.join()).not.toMatch(/NaN|undefined|<img/);
    await button(page, "Reset").click();
    await expectToAnswer(page);
  });
}

test("messages to an iframe", async ({ page, site, course }) => {
  await page.goto(
    course.page(`<script>heard = new Set(); onmessage = ({ data }) => heard.add(data.type)</script>
      <iframe src="${site}/en/least-squares.html?embed=1" width="1000" height="800"></iframe>`),
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.locator("html")).toHaveAttribute("data-engine", "ready");
  const state = fc.oneof(stateOf(["theta", "edits"]), value);
  const message = fc.oneof(
    fc.record({ type: fc.constant("linlab:set-state"), state }),
    fc.jsonValue(),
  );
  const messages = [...(await sample(message, 400)), { type: "linlab:set-state", state: {} }];
  await page.evaluate((json) => {
    for (const data of JSON.parse(json)) frames[0].postMessage(data, "*");
  }, JSON.stringify(messages));
  await expect
    .poll(() => page.evaluate("[...heard]"))
    .toEqual(expect.arrayContaining(["linlab:change", "linlab:error"]));
  await expectToAnswer(frame);
});

test("activities", async ({ page, site }) => {
  const question = fc.oneof(
    fc.record({ kind: fc.constant("choice"), options: fc.array(word), answer: fc.option(number) }),
    fc.record({ kind: fc.constant("number"), answer: fc.option(number), tolerance: fc.nat() }),
  );
  const state = stateOf(["theta", "edits"]);
  const step = fc.record({
    ...{ state, question, prompt: word, hidden: fc.array(word), locked: fc.array(word) },
    lesson: fc.constantFrom("least-squares", "least-squares", "kernels", "../../embed"),
    conceal: fc.constant("results"),
  });
  const attempt = fc.record({ state, answer: word, revealed: fc.boolean() });
  const activity = fc.record({
    ...{ version: fc.constant(1), title: word, steps: fc.tuple(step) },
    work: fc.option(fc.array(attempt), { nil: undefined }),
  });
  const bomb = JSON.stringify({ title: " ".repeat(50_000_000) });
  const drawn = await sample(fc.oneof(activity, activity, fc.jsonValue()), 50);
  const texts = [bomb, ...drawn.map((value) => JSON.stringify(value))];
  await page.goto(`${site}/en/activity.html`);
  let played = 0;
  for (const text of texts) {
    const code = deflateSync(text).toString("base64url");
    await page.evaluate((code) => {
      const [element] = document.getElementsByTagName("linlab-activity");
      element.setAttribute("activity", code);
    }, code);
    await expect(page.locator("[data-figure], .linlab > .notice")).toBeVisible();
    expect(await page.locator(".linlab").innerText()).not.toMatch(/NaN|undefined/);
    played += await page.locator("[data-figure]").count();
  }
  expect(played).toBeGreaterThan(10);
});

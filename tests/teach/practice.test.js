import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { validateXML } from "xmllint-wasm";
import { parseAnswer } from "../../web/kit/host.ts";
import { unescapeHtml } from "../../web/site/markdown.ts";
import { decode, pack } from "../../web/teach/activity/code.ts";
import { BLANK_KEY, UNTOUCHED } from "../../web/teach/activity/format.ts";
import { amended, isWithin } from "../../web/teach/activity/judge.ts";
import { hasMarkup } from "../../web/teach/prose/prose.tsx";
import { renderProse } from "../../web/teach/prose/render.ts";
import { manifestOf } from "../../web/teach/scorm/package.ts";
import { isComplete, resumed, scoreOf, suspended } from "../../web/teach/scorm/report.ts";
import { ASSIGNMENT, arrangerFor, attempt } from "./support.js";

const PRACTICE = { ...ASSIGNMENT, purpose: "practice" };

test("a number is read as people type it", () => {
  const typed = {
    ...{ "1/3": 1 / 3, "0,5": 0.5, "0,125": 0.125, "－１．５": -1.5, "0。5": 0.5, " − 2 ": -2 },
    ...{ "1,234.5": 1234.5, "1,234,567": 1234567, "95%": 0.95, "½": 0.5, ".5": 0.5, "2E-3": 0.002 },
    ...{ "1.2×10⁻⁵": 1.2e-5, "3 x 10^2": 300, "10⁻⁵": 1e-5, "−10⁶": -1e6 },
  };
  for (const [text, number] of Object.entries(typed)) assert.equal(parseAnswer(text), number, text);
});

test("what is no number, or could be two, is refused", () => {
  const typed = [
    "",
    "1,234",
    "1,2,3",
    "1 2",
    "0x10",
    "Infinity",
    "1/0",
    "1/2/3",
    "1½",
    "2²",
    "1e999",
  ];
  for (const text of typed) assert.equal(parseAnswer(text), Number.NaN, text);
});

test("a tolerance includes its ends, and a percentage is of the target's size", () => {
  const key = (tolerance, isPercent = false) => ({ ...BLANK_KEY, tolerance, isPercent });
  const verdicts = [
    [isWithin(0.4, 0.3, key(0.1)), isWithin(0.4001, 0.3, key(0.1))],
    [isWithin(0.3, 0.1 + 0.2, key(0)), isWithin(1e-13, 0, key(0))],
    [isWithin(-202, -200, key(1, true)), isWithin(-197, -200, key(1, true))],
    [isWithin(-9, 100, key(1, true), "atMost"), isWithin(102, 100, key(1, true), "atMost")],
    [isWithin(500, 100, key(1), "atLeast"), isWithin(98, 100, key(1), "atLeast")],
  ];
  for (const pair of verdicts) assert.deepEqual(pair, [true, false]);
});

test("a prompt takes Markdown and maths", () => {
  const html = renderProse(
    "**Fit** $a_1 * b_2$ for $5 or $6, `$x$` and [this](https://a.example).",
  );
  assert.match(html, /<strong>Fit<\/strong> <span class="katex">.* for \$5 or \$6, <code>\$x\$/s);
  assert.match(html, /<a href="https:\/\/a.example" target="_blank" rel="noopener noreferrer">/);
});

test("a prompt can neither run nor fetch anything", () => {
  const prompts = [
    "<script>alert(1)</script><img src=x onerror=alert(1)>",
    "![a](https://a.example/a.png) [b](javascript:alert(1)) <data:text/html,x>",
    String.raw`$\href{javascript:alert(1)}{a}$ $\includegraphics{https://a.example/a.png}$`,
    String.raw`$\htmlStyle{position:fixed}{a}$ $\def\a{\a\a}\a$ $\frac{"><img src=x>$`,
  ];
  for (const prompt of prompts) {
    assert.doesNotMatch(renderProse(prompt), /<(script|img)|<a href="(?!https:)|style="position/);
  }
});

const words = (html) => unescapeHtml(html.replace(/<\/?p>/g, "").replaceAll("\\", "\\\\"));
const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const typedText = fc
  .array(fc.constantFrom(..."ab1 \n.)*_`$#>-+=[]()<&;|~\\!:", "    ", "http:", "&amp;", "中"), {
    maxLength: 14,
  })
  .map((letters) => letters.join(""));

test("the plain prompts of format 1 show as they were typed", async () => {
  const property = fc.asyncProperty(typedText, async (prompt) => {
    const old = { lesson: "kernels", state: {}, hidden: [], locked: [], conceal: "nothing" };
    const steps = [{ ...old, prompt, question: { kind: "none" } }];
    const activity = await decode(await pack({ version: 1, title: "", steps }));
    assert.equal(squeezed(words(renderProse(activity.steps[0].prompt))), squeezed(prompt));
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("text that is shown without the renderer is text that it would leave alone", async () => {
  const property = fc.property(
    typedText.filter((text) => !hasMarkup(text)),
    (text) => {
      assert.equal(squeezed(words(renderProse(text))), squeezed(text));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the score counts only what was answered before the solution showed", async () => {
  const arrange = await arrangerFor(PRACTICE);
  const after = (...changes) => ({ pick: changes.reduce(amended, UNTOUCHED) });
  const [right, wrong, reveal] = [{ answer: "o1" }, { answer: "o0" }, { revealed: true }];
  const works = [
    after(right),
    after(right, reveal, wrong),
    after(reveal, right),
    after(wrong, reveal, right),
  ];
  // The choice is worth 4 of the 7 points that have a right answer.
  assert.deepEqual(
    works.map((work) => scoreOf(PRACTICE, work, arrange)),
    [57.14, 57.14, 0, 0],
  );
});

test("an activity is complete once each question is answered or given up", () => {
  const work = { line: attempt("", {}), slope: attempt("1"), pick: attempt("o0") };
  assert.equal(isComplete(PRACTICE, work, 3), false);
  assert.equal(isComplete(PRACTICE, { ...work, why: { ...UNTOUCHED, revealed: true } }, 0), true);
});

test("work too large for SCORM keeps its answers", async () => {
  const noise = Array.from({ length: 900 }, (_, i) => Math.sin(i));
  const work = { slope: attempt("0.5", { noise }), why: attempt("Because.") };
  const { data, isWhole } = await suspended(PRACTICE, work);
  const { slope, why } = await resumed(data);
  assert.deepEqual(
    [data.length <= 4096, isWhole, slope.answer, why.answer],
    [true, false, "0.5", "Because."],
  );
});

function validated(manifest) {
  const preload = ["imscp_rootv1p1p2.xsd", "adlcp_rootv1p2.xsd", "ims_xml.xsd"].map((fileName) => ({
    fileName,
    contents: readFileSync(`tests/teach/scorm-1.2/${fileName}`, "utf8"),
  }));
  return validateXML({ xml: manifest, schema: preload[1].contents, preload });
}

test("the manifest follows the schema of SCORM 1.2, whatever the title and the id", async () => {
  for (const title of ["", "回归 <&> \u0001", "😀".repeat(300)]) {
    const { valid, rawOutput } = await validated(manifestOf({ id: "412:a_B-c", title }));
    assert.ok(valid, rawOutput);
  }
  const wrong = manifestOf({ id: "a", title: "" }).replace('"sco"', '"lesson"');
  assert.equal((await validated(wrong)).valid, false);
});

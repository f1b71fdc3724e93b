import assert from "node:assert/strict";
import { test } from "node:test";
import { renderMaths } from "../../web/site/maths.ts";
import { plainText } from "../../web/site/search/plain-text.ts";
import { passage } from "../../web/site/search/search-index.ts";

test("a flat formula is kept, and a power or a displayed formula leaves a gap", () => {
  const [flat, power] = ["Xv = 0", "10^{16}"].map((tex) => renderMaths(tex, false));
  const html = `<p>If ${flat} near ${power} then</p>\n<p>${renderMaths("x", true)}</p>\n<p>end</p>`;
  assert.equal(plainText(html), "If Xv=0 near … then … end");
});

test("a passage shows the whole phrase, between whole words", () => {
  const filler = "wordy ".repeat(40);
  const entry = { question: "Why?", text: `One condition. ${filler}Condition number ${filler}` };
  const [before, match, after] = passage(entry, "condition number");
  assert.equal(match, "Condition number");
  assert.match(before, /^…(wordy )+$/);
  assert.match(after, /^( wordy)+…$/);
  assert.deepEqual(passage(entry, "absent"), ["Why?", "", ""]);
});

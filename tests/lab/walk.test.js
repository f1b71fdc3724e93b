// Whatever the forms can set up gives a result or a reason, in words of both languages.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findingsOf } from "../../web/lab/diagnosis.ts";
import * as options from "../../web/lab/model-options.ts";
import { sentencesOf } from "../../web/lab/sentences.ts";
import { outlineOf } from "../../web/lab/terms.ts";
import { OPTIMIZERS } from "../../web/lab/work.ts";
import { candidate, engine, open, rowsOf, stringsIn, translatorIn, wave } from "./support.js";

const strings = stringsIn("zh");
const lab = await open(
  rowsOf(24, (i) => ({
    ...{ x: 2 + wave(1, i), g: i === 3 ? null : "abc"[i % 3], w: i % 4 },
    y: Math.round(4 + 2 * wave(1, i) + wave(2, i)),
    side: wave(1, i) + wave(3, i) > 0 ? "up" : "down",
  })),
);
const NAMES = lab.overview.columns.map(({ name }) => name);
const RIGHT_SIDES = ["x", "x * g", "poly(x, 2) + g", "log(x):g", "1", "factor(w) + x"];

let draws = 0;
const oneOf = (items) => items[Math.floor(1e6 * (1 + wave(7, draws++))) % items.length];

function changed(model) {
  const { usual, further } = options.offeredOptions(engine, model);
  const { name, type, choices } = oneOf([...usual, ...further]);
  assert.ok(
    strings[`option.${name}`] && (choices ?? []).every((it) => strings[`choice.${it}`]),
    name,
  );
  const values = { flag: [true, false], choice: choices, column: ["w"], whole: [2], number: [0.5] };
  const outline = outlineOf(engine, model.formula, NAMES);
  const search = oneOf(options.searchesOf(engine, model.model, outline));
  return oneOf([
    options.withOption(engine, model, name, oneOf(values[type])),
    options.withOption(engine, model, name, oneOf(values[type])),
    { ...model, tuning: search && { search, rule: "one-se" } },
    { ...model, optimizer: { method: oneOf(OPTIMIZERS) } },
  ]);
}

for (const entry of Object.values(options.MENU).flat()) {
  test(`settings of ${entry}`, () => {
    const target = options.MENU.classes.includes(entry) ? "side" : "y";
    let model = options.withEntry(engine, candidate(`${target} ~ x`), entry);
    for (let step = 0; step < 6; step++) {
      model = changed({ ...model, formula: `${target} ~ ${oneOf(RIGHT_SIDES)}` });
      const [{ refusal, problem }] = lab.compare([model], { validation: "holdout" }).standings;
      const { code, message } = refusal ?? problem ?? {};
      assert.ok(
        !["unexpected", "invalid-option"].includes(code),
        `${message}: ${JSON.stringify(model)}`,
      );
      if (refusal) continue;
      const analysis = lab.analyse(model);
      const findings = findingsOf(analysis, model, lab.inspect(model));
      assert.ok(analysis.status === "converged" || findings.length > 0, JSON.stringify(model));
      if (!analysis.coefficients) continue;
      const said = sentencesOf(analysis, lab.overview.columns, translatorIn("zh"));
      assert.doesNotMatch(said.join(), /NaN|undefined|—/);
    }
  });
}

test("every error of the API and every note on a table has its words", () => {
  const namesIn = (file, pattern) =>
    Array.from(readFileSync(`web/api/${file}`, "utf8").matchAll(pattern), ([, name]) => name);
  const codes = namesIn("error.ts", /^ {2}\| "(.*)"/gm);
  const notes = namesIn("tables/notes.ts", /\| \{ code: "([^"]*)"/g);
  assert.ok(codes.length > 20 && notes.length > 10);
  // The first two only tell which pairs of models have a test, and the others have their own places.
  const silent = [
    "not-nested",
    "different-rows",
    "missing-cells",
    "several-sheets",
    "skipped-rows",
  ];
  const keys = [...codes.map((code) => `problem.${code}`), ...notes.map((code) => `read.${code}`)];
  assert.deepEqual(
    keys.filter((key) => !strings[key] && !silent.includes(key.split(".")[1])),
    [],
  );
});

// What crosses between JavaScript and the engine, and what the engine keeps of it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { held } from "../../web/api/held.ts";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const ols = (columns, formula = "y ~ x") =>
  engine.fit({ columns, formula, model: { kind: "ols" } });
const numbers = (...cells) => Float64Array.from(cells);

test("an array that changes between two calls is read again", () => {
  const columns = { x: numbers(0, 1, 2), y: numbers(1, 3, 5) };
  assertClose(ols(columns).coefficients, [1, 2]);
  columns.y.set([0, 3, 6]);
  assertClose(ols(columns).coefficients, [0, 3]);
});

test("a missing number drops its row, wherever it is and whatever else that row holds", () => {
  const [x, y] = [numbers(1, 2, 4, -1), numbers(0, 1, 2, 9)];
  const z = numbers(1, 0, 5, Number.NaN);
  assertClose(ols({ x, y, z }, "y ~ log2(x) + z").coefficients, [0, 1, 0]);
  // A factor of one level leaves this term without a column.
  const g = ["a", "a", "a", "a"];
  assert.deepEqual(ols({ y, z, g }, "y ~ g + z:g").notes[0].rows, [3]);
  z[3] = Infinity;
  assert.throws(() => ols({ x, y, z }, "y ~ x + z"), refusal("not-finite", /"z", row 4/));
});

test("names and levels of any script come back as they went in", () => {
  const levels = ["", "\0", "Ã©", "é", "剂量", "😀".repeat(40)];
  const fit = ols({ "剂量 😀": levels, y: [1, 2, 3, 4, 5, 6] }, "y ~ .");
  assert.deepEqual(fit.encoding, [{ feature: "剂量 😀", levels, from: 1 }]);
});

test("some rows of a held table fit as a table of only those rows does", () => {
  const table = {
    x: numbers(0, 1, Number.NaN, 3, 4, 5, 6),
    g: ["a", "b", "a", null, "b", "c", "a"],
    y: numbers(1, 4, 2, 8, 5, 7, 3),
  };
  assert.deepEqual(ols(held(table), "y ~ ."), ols(table, "y ~ ."));
  const rows = [0, 1, 2, 4, 6];
  const some = Object.entries(table).map(([name, cells]) => [name, rows.map((i) => cells[i])]);
  assert.deepEqual(ols(held(table, rows), "y ~ ."), ols(Object.fromEntries(some), "y ~ ."));
  assert.throws(() => ols(held(table, [0, 7])), refusal("invalid-option", /does not exist/));
});

test("each held table takes the place of the last, but not under a run that uses it", () => {
  const line = (slope) => {
    const x = Float64Array.from({ length: 100_000 }, (_, i) => i % 7);
    return held({ x, y: x.map((value) => slope * value) });
  };
  const run = engine.crossValidation({
    columns: line(-1),
    formula: "y ~ x",
    model: { kind: "ols" },
  });
  run.next();
  const sizes = Array.from({ length: 20 }, (_, slope) => {
    assertClose(ols(line(slope)).coefficients, [0, slope]);
    return engine.info().heapBytes;
  });
  const oneTable = 2 * 8 * 100_000;
  assert.ok(sizes[19] - sizes[2] < oneTable);
  let step = run.next();
  while (!step.done) step = run.next();
  assertClose(step.value.predictions.slice(0, 3), [0, -1, -2]);
});

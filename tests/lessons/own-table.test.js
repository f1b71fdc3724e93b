// The pages that take the reader's table without drawing its rows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { ownEdits } from "../../web/kit/host.ts";
import { near } from "../../web/kit/index.ts";
import { guessColumns, rowsOf } from "../../web/kit/own-points/rows.ts";
import { ownTable } from "../../web/lessons/shared/own-table.ts";
import { builtEngine, experimentOf, readSource } from "../../web/site/sources.ts";
import { drawn } from "./states.js";

const engine = await builtEngine();
const houses = engine.sample("house", { n: 40 });
const { area, bedrooms, price } = houses.columns;
const ROWS = area.map((_, i) => [area[i], bedrooms[i], price[i]]);
const SLUGS = [
  ...["learning-curves", "ridge-shrinkage", "lasso-corners"],
  ...["regularization-path", "early-stopping", "double-descent"],
];

/** The page as it is once these rows are pasted. It is unchanged if it refuses them. */
async function pasted(slug, rows, state = {}) {
  const experiment = experimentOf(await readSource(slug), "en", engine);
  if (!experiment.set({ ...state, edits: ownEdits(rows) })) return experiment;
  experiment.set(experiment.lesson.suitPoints?.(experiment, engine) ?? {});
  drawn(experiment);
  return experiment;
}

test("the form takes every other column of numbers as a feature, and says which", () => {
  const points = ownTable(engine, {}).pasted;
  const columns = { town: ["a", "b"], y: [5, 6], area: [1, 2], age: [3, null] };
  const { rows, remarks } = rowsOf(columns, guessColumns(columns, points), points);
  assert.deepEqual(rows, [[1, 3, 5]]);
  assert.deepEqual(remarks.slice(-2), [
    { key: "features", values: { names: "1: area, 2: age" } },
    { key: "worded", values: { names: "town" } },
  ]);
  for (const width of [1, 32]) {
    const wide = Object.fromEntries(Array.from({ length: width }, (_, j) => [`c${j}`, [1, 2]]));
    assert.equal(rowsOf(wide, ["c0"], points).remarks[0].key, "featureCount");
  }
});

async function pointsOn(slug, state = {}) {
  const experiment = experimentOf(await readSource(slug), "en", engine);
  experiment.set(state);
  return experiment.lesson.points(experiment.result);
}

test("a table of messages may name its classes in words", async () => {
  const points = await pointsOn("generative-preview", { model: "words" });
  const columns = { kind: ["spam", "ham", "spam"], free: [1, 0, 2] };
  const { rows } = rowsOf(columns, guessColumns(columns, points), points);
  assert.deepEqual(rows.map(String), ["1,1", "0,0", "2,1"]);
});

test("the form numbers three classes as the figures do, from 1", async () => {
  const points = await pointsOn("softmax-regression");
  const columns = { a: [1, 2, 3], b: [4, 5, 7], kind: ["oak", "ash", "elm"] };
  const { rows, remarks } = rowsOf(columns, guessColumns(columns, points), points);
  assert.deepEqual(rows.map(String), ["1,4,2", "2,5,0", "3,7,1"]);
  assert.equal(remarks.at(-1).values.coding, "ash → 1, elm → 2, oak → 3");
});

test("tosses that all show heads tilt the coin almost to certainty", async () => {
  const { state, numbers } = await pasted("log-partition", [[1], [1], [1]]);
  assert.equal(state.family, "binomial");
  assert.equal(numbers.mean, 1);
  assert.ok(numbers.slope > 0.99 && numbers.slope < 1, `the slope is ${numbers.slope}`);
});

test("the scores of tiny prices fill the GLM's axis", async () => {
  const rows = [1, 2, 3, 4].map((x) => [x, x / 1000]);
  const [left, right] = (await pasted("glm-recipe", rows, { family: "gaussian" })).result.plane.x;
  assert.ok(left <= 0.001 && right >= 0.004 && right - left < 0.008, `from ${left} to ${right}`);
});

test("the twins share the true weight even where the waits are very long", async () => {
  const rows = [-1, 1, -1, 1].map((x) => [x, 1e4 * Math.exp(0.6 * x)]);
  const { numbers } = await pasted("course-a-summary", rows, { target: "wait" });
  const [own, copy] = numbers.fromZero;
  // The data fix the sum. The split is even only to the rounding of a singular solve.
  assert.ok(near(own + copy, 0.6, 1e-6) && near(own, copy, 1e-3), `${own} and ${copy}`);
});

for (const slug of SLUGS) {
  test(`${slug} gives the same numbers whatever the table's units`, async () => {
    const numbersOf = async (rows) =>
      Object.values((await pasted(slug, rows)).numbers)
        .flat()
        .filter(Number.isFinite);
    const usual = await numbersOf(ROWS);
    const moved = await numbersOf(ROWS.map(([a, b, y]) => [a / 1e6, 1000 + b, 1e4 * y - 7]));
    assert.ok(near(moved, usual, 1e-5), `${moved} is not ${usual}`);
    assert.notDeepEqual(await numbersOf(ROWS.map(([a, b], i) => [a, b, i % 7])), usual);
  });

  test(`${slug} draws an awkward table, or says why not`, async () => {
    for (const rows of [
      ROWS.slice(0, 1),
      ROWS.slice(0, 3),
      ROWS.map(([a, , y]) => [a, 1, y]),
      ROWS.map(([a, , y]) => [a, 2 * a, y]),
      ROWS.map(([a, b]) => [a, b, 3]),
      ROWS.map(([a, b]) => [a, b, a + b]),
    ]) {
      const { state, notice } = await pasted(slug, rows);
      assert.ok("sample" in state.edits || /points|rows/.test(notice), notice);
    }
  });
}

test("the learning curves test on rows that the fit has not seen", async () => {
  const { numbers } = await pasted("learning-curves", ROWS, { n: 6 });
  // With 3 coefficients and 6 rows, theory expects a test error about five times the training error.
  assert.ok(numbers.test > 2 * numbers.train, `${numbers.test} against ${numbers.train}`);
});

test("least squares' error on the ridge page is the sum of its squared standard errors", async () => {
  const { numbers } = await pasted("ridge-shrinkage", ROWS);
  const fit = engine.fit({ ...houses, model: { kind: "ols", standardize: true } });
  const inStandardUnits =
    Math.hypot(...fit.standardErrors.slice(1)) / engine.summarize(price).deviation;
  assert.ok(near(numbers.plainError, inStandardUnits ** 2));
});

test("bias and variance take a cubic's own points as the truth, in their units", async () => {
  const wobble = [3, -3, -3, 3];
  const rows = Array.from({ length: 40 }, (_, i) => [150 + i, (i - 20) ** 3 / 40 + wobble[i % 4]]);
  const { numbers } = await pasted("bias-variance", rows, { degree: 3 });
  assert.equal(numbers.best, 3);
  assert.ok(near(numbers.floor, (9 * 40) / 36, 0.1));
  assert.ok(near(numbers.variance, (numbers.floor * 4) / 40));
});

test("confounding finds the slope within the reader's groups, in their units", async () => {
  // Within a group y falls by 300 a year, and the groups' means rise by 700 a year.
  const rows = [10, 20, 30, 40].flatMap((g) =>
    [-2, 0, 2].map((dx) => [1980 + g + dx, g, 700 * g - 300 * dx]),
  );
  const { numbers } = await pasted("confounding", rows);
  assert.ok(near([numbers.within, numbers.between], [-300, 700], 1e-6));
  assert.ok(near(numbers.share, 125 / (125 + 8 / 3)));

  const ungrouped = rows.map(([x, , y], row) => [x, row, y]);
  assert.match((await pasted("confounding", ungrouped)).notice, /two to six/);
});

test("the scores of a separable table stay on the threshold page's axis", async () => {
  const rows = [1, 2, 3, 4, 5, 6, 9, 10, 11, 12, 13, 14].map((x) => [x, x % 3, Number(x > 7)]);
  const { result, numbers } = await pasted("thresholds-and-roc", rows);
  assert.equal(numbers.auc, 1);
  assert.ok(result.scored.scores.every((score) => Math.abs(score) < 9));
});

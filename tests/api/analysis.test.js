import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import fromR from "./from-r/analysis.json" with { type: "json" };
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const { columns } = fromR;
const firstRows = (count) =>
  Object.fromEntries(Object.entries(columns).map(([name, cells]) => [name, cells.slice(0, count)]));
const fitOf = (formula, model = { kind: "ols" }, table = columns) =>
  engine.fit({ columns: table, formula, model });

for (const { formula, smaller, model, values } of fromR.unpenalized) {
  test(`${model.family ?? "least squares"}, ${formula}: the analysis is R's`, () => {
    // A fit is plain data, so it survives being stored.
    const fit = JSON.parse(JSON.stringify(fitOf(formula, model)));
    const bounds = (interval) => {
      const { lower, upper } = engine.predict(fit, firstRows(2), { interval });
      return [...lower, ...upper];
    };
    const robust = fitOf(formula, { ...model, errors: "hc3" });
    const found = {
      ...fit,
      ...engine.influence(fit, columns),
      ...engine.anova(fitOf(smaller, model), fit),
      hc3: robust.standardErrors.filter((error) => error !== null),
      mean: bounds("mean"),
      observation: values.observation && bounds("observation"),
      overall: fit.overallTest?.statistic,
    };
    // R's overall test leaves an offset in the fitted values, where ours takes it out of the target.
    const { overall, adjustedRSquared, ...withOffset } = values;
    for (const [name, wanted] of Object.entries(formula.includes("offset") ? withOffset : values)) {
      const [got, targets] = [[found[name]].flat(), [wanted].flat()];
      const isKnown = (value) => value !== null;
      assert.deepEqual(got.map(isKnown), targets.map(isKnown), name);
      assertClose(got.filter(isKnown), targets.filter(isKnown), 1e-6);
    }
  });
}

for (const { formula, model, penalties, path } of fromR.penalized) {
  test(`${model.family ?? "lasso"}, ${formula}: the path and each fit on it are glmnet's`, () => {
    assertClose(engine.path({ columns, formula, model, penalties }).coefficients, path, 1e-6);
    const fits = penalties.map((l1) => fitOf(formula, { ...model, l1 }));
    assertClose(
      fits.map((fit) => fit.coefficients),
      path,
      1e-6,
    );
    assert.ok(fits.every((fit) => fit.status === "converged" && fit.kktViolation < 1e-7));
  });
}

test("a chosen path starts where every slope is 0", () => {
  const data = engine.sample("sparse");
  const model = { kind: "lasso", standardize: true };
  const path = engine.path({ ...data, model, count: 50, ratio: 1e-3 });
  assert.equal(path.coefficients.length, 50);
  assertClose(path.penalties[49] / path.penalties[0], 1e-3);
  assert.equal(path.effectiveDf[0], 1);
  const justBelow = engine.fit({ ...data, model: { ...model, l1: 0.9999 * path.penalties[0] } });
  assert.equal(justBelow.effectiveDf, 2);
});

test("a ridge path varies lambda, and no other kind has a path", () => {
  const trio = engine.sample("trio");
  const path = engine.path({ ...trio, model: { kind: "ridge" }, penalties: [2, 0] });
  assertClose(path.coefficients, [
    [17 / 12, 0.25],
    [7 / 6, 0.5],
  ]);
  assertClose(path.effectiveDf, [1.5, 2]);
  assert.throws(
    () => engine.path({ ...trio, model: { kind: "ols" } }),
    refusal("invalid-option", /lasso, ridge or glm/),
  );
  assert.throws(
    () => engine.path({ ...trio, model: { kind: "lasso" }, penalties: [1, -1] }),
    refusal("invalid-option", /penalties/),
  );
});

test("a lasso with no penalty is least squares", () => {
  assertClose(
    fitOf("y ~ x + z", { kind: "lasso", l1: 0 }).coefficients,
    fitOf("y ~ x + z").coefficients,
    1e-10,
  );
});

test("anova refuses what it cannot compare, and says why", () => {
  const compare = (smaller, larger) => () => engine.anova(smaller, larger);
  const both = fitOf("y ~ x + z");
  assert.throws(compare(fitOf("y ~ log(x)"), both), refusal("not-nested", /not nested/));
  assert.throws(compare(both, fitOf("y ~ x")), refusal("not-nested", /give it second/));
  assert.throws(compare(both, fitOf("y ~ x + z + twin")), refusal("not-nested", /no independent/));
  assert.throws(
    compare(fitOf("y ~ x"), fitOf("y ~ x + gappy")),
    refusal("different-rows", /missing/),
  );
  assert.throws(compare(fitOf("time ~ x"), both), refusal("different-rows", /targets/));
  assert.throws(
    compare(fitOf("y ~ x", { kind: "ols", weights: "w" }), both),
    refusal("different-rows", /weights/),
  );
  assert.throws(
    compare(fitOf("y ~ x", { kind: "glm", link: "log" }), both),
    refusal("not-nested", /links/),
  );
  assert.throws(
    compare(fitOf("y ~ x", { kind: "ridge" }), both),
    refusal("invalid-option", /no penalty/),
  );
});

test("influence names the rows it covers, and refuses other rows", () => {
  const fit = fitOf("y ~ gappy", { kind: "ols", weights: "some", standardize: true });
  assert.deepEqual(engine.influence(fit, columns).rows.slice(0, 4), [0, 1, 3, 5]);
  for (const other of [firstRows(9), { ...columns, gappy: columns.gappy.with(0, 9) }]) {
    assert.throws(() => engine.influence(fit, other), refusal("different-rows", /fitted to/));
  }
});

test("a row of leverage 1 leaves no HC3 errors, and a note says so", () => {
  const fit = fitOf("y ~ x + alone", { kind: "ols", errors: "hc3" });
  assert.deepEqual(fit.standardErrors, [null, null, null]);
  assert.deepEqual(
    fit.notes.map((note) => note.code),
    ["leverage-one"],
  );
});

test("the inflation of two features is 1 / (1 - r^2), and of dependent ones infinite", () => {
  const r = engine.moments(columns.x.map((x, i) => [x, columns.z[i]])).correlation[0][1];
  assertClose(engine.vif(fitOf("y ~ x + z"), columns), [1 / (1 - r * r), 1 / (1 - r * r)]);
  const inflation = engine.vif(fitOf("y ~ x + z + twin + g"), columns);
  assert.deepEqual(inflation.map(Number.isFinite), [false, false, false, true]);
});

test("an interval is null where its row is, and is refused where there is none", () => {
  const { lower, upper } = engine.predict(fitOf("y ~ gappy"), firstRows(4), { interval: "mean" });
  assert.deepEqual(
    lower.map((bound, i) => bound !== null && bound < upper[i]),
    [true, true, false, true],
  );
  const counts = fitOf("count ~ x", { kind: "glm", family: "poisson" });
  assert.throws(
    () => engine.predict(counts, columns, { interval: "observation" }),
    refusal("invalid-option", /least squares/),
  );
  assert.throws(
    () => engine.predict(fitOf("y ~ x", { kind: "lasso" }), columns, { interval: "mean" }),
    refusal("invalid-option", /no penalty/),
  );
});

test("a ROC curve steps across ties, and the second label is positive", () => {
  const labels = ["yes", "no", "yes", "no", null, "no"];
  const scores = [3, 2, 2, 1, 7, 1];
  const curve = engine.roc(labels, scores);
  assert.deepEqual(curve.thresholds, [Infinity, 3, 2, 1]);
  assertClose(curve.truePositiveRates, [0, 0.5, 1, 1]);
  assertClose(curve.falsePositiveRates, [0, 0, 1 / 3, 1]);
  assertClose(curve.auc, 5.5 / 6);
  assertClose(engine.roc(labels, scores, { classes: ["yes", "no"] }).auc, 0.5 / 6);
  const at = engine.confusion(labels, scores, 2);
  assert.deepEqual(
    [at.truePositives, at.falsePositives, at.falseNegatives, at.trueNegatives],
    [2, 1, 0, 2],
  );
  assert.equal(engine.confusion(labels, scores, Infinity).precision, null);
  assert.throws(() => engine.roc([1, 1], [0, 1]), refusal("one-class", /one class/));
  assert.throws(() => engine.roc([0, 1, 2], [0, 1, 2]), refusal("too-many-classes", /two/));
  assert.throws(() => engine.roc([0, 1], [0, 1, 2]), refusal("ragged-columns", /scores/));
});

test("normal quantiles are those of R's qqnorm", () => {
  assertClose(engine.normalQuantiles([5, -1, 2]), [0.8694237733, -0.8694237733, 0], 1e-9);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const upTo = (n) => Array.from({ length: n }, (_, i) => i);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const normals = (stream) => engine.draw({ kind: "gaussian" }, { n: 24, stream });
const [x, z, noise] = [0, 1, 2].map(normals);
const y = x.map((value, i) => value + z[i] ** 2 + noise[i]);
const TABLE = {
  ...{ x, z, y },
  g: upTo(24).map((i) => "abc"[i % 3]),
  w: upTo(24).map((i) => i % 4),
  count: y.map((value) => Math.round(Math.abs(value))),
  label: noise.map((value, i) => (value + x[i] > 0.5 ? "yes" : "no")),
};
const OLS = { columns: TABLE, formula: "y ~ x + g", model: { kind: "ols" } };

function rowsOf(columns, isKept) {
  const entries = Object.entries(columns);
  return Object.fromEntries(entries.map(([k, cells]) => [k, cells.filter((_, i) => isKept(i))]));
}

/** Each row's prediction, from a table that really lacks its fold. */
function byHand({ columns, formula, model }, folds) {
  return folds.map((fold, row) => {
    const fit = engine.fit({ columns: rowsOf(columns, (i) => folds[i] !== fold), formula, model });
    return engine.predict(
      fit,
      rowsOf(columns, (i) => i === row),
    ).values[0];
  });
}

for (const [formula, model, steps] of [
  ["y ~ poly(x, 2) * g + offset(z)", { kind: "ols", standardize: true, weights: "w" }, 1],
  ["y ~ x + g", { kind: "ridge", lambda: 3, weights: "w" }, 1],
  ["y ~ x + I(2 * x)", { kind: "ols" }, 1],
  ["y ~ x + z", { kind: "ridge", lambda: 3, standardize: true }, 24],
  ["y ~ poly(x, 2)", { kind: "ridge", lambda: 3 }, 24],
  ["y ~ 0 + poly(x, 2)", { kind: "ols" }, 24],
  ["y ~ poly(x, 2):z", { kind: "ols" }, 24],
  ["y ~ x + z", { kind: "lasso", l1: 4, standardize: true }, 24],
  ["count ~ x", { kind: "glm", family: "poisson" }, 24],
]) {
  test(`leave-one-out of ${model.kind} on ${formula} is exact, in ${steps} steps`, () => {
    const request = { columns: TABLE, formula, model, folds: "loo" };
    assertClose(engine.crossValidate(request).predictions, byHand(request, upTo(24)), 1e-8);
    assert.equal([...engine.crossValidation(request)].length, steps);
  });
}

test("the loss is the mean over rows, and its error that of the folds' means", () => {
  // Held out, the folds {1, 3} and {5, 11} are predicted as 8 and 2.
  const request = { columns: { y: [1, 5, 3, 11] }, formula: "y ~ 1", model: { kind: "ols" } };
  const found = engine.crossValidate({ ...request, folds: ["b", "a", "b", "a"] });
  assertClose(found.losses, [49, 9, 25, 81]);
  assertClose([found.loss, found.standardError], [41, 4]);
  assert.deepEqual(found.statuses, ["converged", "converged"]);
});

test("a binomial is scored by its deviance and its errors, and an SVM by its errors", () => {
  const request = { columns: TABLE, formula: "label ~ x", folds: 3 };
  const logistic = engine.crossValidate({ ...request, model: { kind: "glm", family: "binomial" } });
  const own = logistic.probabilities.map((row, i) => row[Number(TABLE.label[i] === "yes")]);
  assertClose(logistic.loss, mean(own.map((p) => -2 * Math.log(p))));
  assertClose(logistic.errorRate, mean(own.map((p) => Number(p < 0.5))));

  const model = { kind: "svm", standardize: true };
  const svm = engine.crossValidate({ ...request, model });
  assert.deepEqual(svm.predictions, byHand({ ...request, model }, svm.folds));
  assertClose(svm.loss, mean(svm.predictions.map((label, i) => Number(label !== TABLE.label[i]))));
  assert.deepEqual([logistic.measure, svm.measure], ["deviance", "error-rate"]);
});

test("random folds follow the seed, and share out each class", () => {
  const columns = { x: upTo(40), y: upTo(40).map((i) => Number(i < 8)) };
  const request = { columns, formula: "y ~ x", model: { kind: "glm", family: "binomial" } };
  const folds = (options) => engine.folds({ ...request, ...options });
  for (const seed of upTo(5)) {
    assert.deepEqual(folds({ folds: 4, seed }).slice(0, 8).sort(), [0, 0, 1, 1, 2, 2, 3, 3]);
    const held = folds({ folds: { holdout: 0.25 }, seed }).map((fold) => Number(fold === 0));
    assert.deepEqual([mean(held), mean(held.slice(0, 8))], [0.25, 0.25]);
  }
  assert.deepEqual(folds({ seed: 2 }), folds({ seed: 2 }));
  assert.notDeepEqual(folds({ seed: 2 }), folds({ seed: 3 }));
});

test("a holdout of three classes gives each held-out row its class and probabilities", () => {
  const request = { columns: TABLE, formula: "g ~ x", model: { kind: "softmax", lambda: 1 } };
  const found = engine.crossValidate({ ...request, folds: { holdout: 0.25 } });
  const fit = engine.fit({ ...request, columns: rowsOf(TABLE, (i) => found.folds[i] < 0) });
  const { values, probabilities } = engine.predict(fit, TABLE);
  const heldOut = (list) => list.map((entry, i) => (found.folds[i] < 0 ? null : entry));
  assert.deepEqual(found.predictions, heldOut(values));
  assert.deepEqual(found.probabilities, heldOut(probabilities));
  assert.equal(found.scores, null);
});

test("held-out scores are single numbers or absent, never a row for each class", () => {
  const scoresOf = (model) =>
    engine.crossValidate({ columns: TABLE, formula: "label ~ x", model }).scores;
  assert.equal(scoresOf({ kind: "softmax", lambda: 1 }), null);
  assert.ok(scoresOf({ kind: "svm" }).every(Number.isFinite));
});

test("a holdout predicts only its own rows, and its folds can be given back", () => {
  const columns = { ...TABLE, x: [null, ...x.slice(1)] };
  const found = engine.crossValidate({ ...OLS, columns, folds: { holdout: 0.3 } });
  const isScored = found.losses.map((loss) => loss !== null);
  assert.deepEqual(
    isScored,
    found.folds.map((fold) => fold === 0),
  );
  assert.deepEqual(found.notes, [{ code: "rows-dropped", columns: ["x"], rows: [0] }]);
  assert.deepEqual(engine.crossValidate({ ...OLS, columns, folds: found.folds }), found);
});

test("a level that its fold never saw is scored as the commonest one", () => {
  const columns = { g: ["a", "b", "b", "b", "c", "c"], y: [9, 1, 2, 3, 5, 6] };
  for (const folds of ["loo", [0, 1, 2, 1, 1, 2]]) {
    const found = engine.crossValidate({ ...OLS, columns, formula: "y ~ g", folds });
    assertClose(found.predictions[0], 2);
    assert.deepEqual(found.notes, [{ code: "unseen-level", columns: ["g"], rows: [0] }]);
  }
});

test("a class that its fold never saw gets a probability of 0, and a finite loss", () => {
  const columns = { x, label: ["lone", ...TABLE.label.slice(1)] };
  const model = { kind: "softmax", lambda: 1 };
  const found = engine.crossValidate({ columns, formula: "label ~ x", model });
  assertClose([found.probabilities[0][0], found.losses[0]], [0, -2 * Math.log(1e-15)]);
});

test("a fold that does not converge says so", () => {
  // Only the last row keeps the classes from being separated.
  const columns = { x: [1, 2, 3, 4, 5, 6, 0], y: [0, 0, 0, 1, 1, 1, 1] };
  const model = { kind: "glm", family: "binomial" };
  const folds = [0, -1, -1, -1, -1, -1, 1];
  const found = engine.crossValidate({ columns, formula: "y ~ x", model, folds });
  assert.deepEqual(found.statuses, ["converged", "no-finite-optimum"]);
  assert.equal(found.status, "no-finite-optimum");
});

test("each candidate of a path or a grid scores as it does alone", () => {
  const base = { columns: TABLE, formula: "y ~ x + z + g", folds: 4 };
  for (const [model, tuning] of [
    [{ kind: "lasso", standardize: true }, { penalties: [1, 30, 8] }],
    [{ kind: "ridge" }, { penalties: [100, 1], folds: "loo" }],
    [{ kind: "ridge" }, { grid: { lambda: [50, 1], formula: ["y ~ x", "y ~ x + poly(z, 2)"] } }],
  ]) {
    const found = engine.crossValidate({ ...base, model, ...tuning });
    const losses = found.candidates.map(({ options: { formula = base.formula, ...changes } }) => {
      const alone = { ...base, formula, model: { ...model, ...changes }, folds: found.folds };
      return engine.crossValidate(alone).loss;
    });
    assertClose(
      found.candidates.map(({ loss }) => loss),
      losses,
      1e-7,
    );
    assertClose([found.loss, losses[found.best]], Array(2).fill(Math.min(...losses)), 1e-7);
  }
});

test("a grid's models are scored on the rows that they all have", () => {
  const columns = { ...TABLE, z: [null, ...z.slice(1)] };
  const found = engine.crossValidate({ ...OLS, columns, grid: [{}, { formula: "y ~ z" }] });
  assert.deepEqual([found.folds[0], found.notes[0].columns], [null, ["z"]]);
});

test("a nested score chooses without the fold that it is scored on", () => {
  const model = { kind: "lasso", standardize: true };
  const request = { columns: TABLE, formula: "y ~ x + z + g", model, penalties: "auto", folds: 3 };
  const found = engine.crossValidate({ ...request, nested: "withinOneError" });
  for (const [fold, { chosen, folds }] of found.nested.entries()) {
    const isHeld = (row) => found.folds[row] === fold;
    const columns = rowsOf(TABLE, (row) => !isHeld(row));
    const inner = engine.crossValidate({ ...request, columns });
    assert.deepEqual(
      folds.filter((_, row) => !isHeld(row)),
      inner.folds,
    );
    assert.deepEqual(chosen, inner.candidates[inner.withinOneError].options);
    const fit = engine.fit({ columns, formula: request.formula, model: { ...model, ...chosen } });
    const expected = engine.predict(fit, rowsOf(TABLE, isHeld)).values;
    assertClose(
      found.predictions.filter((_, row) => isHeld(row)),
      expected,
    );
  }
  assert.equal(found.nested.length, 3);
});

test("runs can be interleaved, and a cancelled one frees its memory", () => {
  const [first, second] = [3, 4].map((folds) => engine.crossValidation({ ...OLS, folds }));
  assert.deepEqual(first.next().value, { done: 1, total: 3 });
  assert.deepEqual([...second].at(-1), { done: 4, total: 4 });
  assert.deepEqual([...first].at(-1), { done: 3, total: 3 });

  const columns = { y: Float64Array.from(upTo(20_000)) };
  const cancel = () => {
    for (const _ of engine.crossValidation({ ...OLS, columns, formula: "y ~ 1" })) break;
  };
  cancel();
  const before = engine.info().heapBytes;
  for (const _ of upTo(40)) cancel();
  assert.equal(engine.info().heapBytes, before);
});

for (const [code, mention, changes] of [
  ["invalid-option", /"folds".*only 24 rows/, { folds: 25 }],
  ["invalid-option", /"folds".*whole number/, { folds: 1 }],
  ["invalid-option", /"folds".*each of the 24/, { folds: [0, 1] }],
  ["invalid-option", /"folds".*hold out some/, { folds: Array(24).fill(3) }],
  ["invalid-option", /"holdout"/, { folds: { holdout: 1 } }],
  ["invalid-option", /"nested"/, { nested: true }],
  ["invalid-option", /path needs/, { penalties: [1] }],
  ["invalid-option", /"lamda"/, { grid: { lamda: [1] } }],
  ["invalid-option", /share their target/, { grid: { formula: ["y ~ x", "z ~ x"] } }],
  ["too-large", /1,000/, { grid: { degree: upTo(40), level: upTo(40) } }],
  ["invalid-formula", /distinct values.*fold 0/, { formula: "y ~ poly(x, 20)", folds: 2 }],
]) {
  test(`cross-validation refuses with ${mention}`, () => {
    assert.throws(() => engine.crossValidate({ ...OLS, ...changes }), refusal(code, mention));
  });
}

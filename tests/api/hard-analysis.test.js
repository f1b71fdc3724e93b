import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const fitOf = (columns, formula, model = { kind: "ols" }) =>
  engine.fit({ columns, formula, model });
const x = [1, 2, 3, 4, 5, 6];

/** Each entry to this share of itself, however small it is. */
function assertDigits(got, wanted, tolerance) {
  const ratios = got.map((value, j) => value / wanted[j]);
  assertClose(ratios, Array(wanted.length).fill(1), tolerance);
}

test("a ridge path keeps a small column beside huge ones", () => {
  const columns = {
    x: [2, 3, 5, 6, 8, 9, 11, 12].map((value) => value * 1e4),
    a: [0, 1, 0, 1, 1, 0, 0, 1],
    y: [1, 9, 2, 11, 12, 3, 3, 13],
  };
  const request = { columns, formula: "y ~ a + poly(x, 3, raw = TRUE)" };
  // R's lm.fit, with the penalty as four more rows.
  const wanted = [
    -5.8577514250526, 5.42698192116044, 4.65439039882802e-4, -6.71717669907021e-9,
    3.07141945287441e-14,
  ];
  assertDigits(
    engine.path({ ...request, model: { kind: "ridge" }, penalties: [1] }).coefficients[0],
    wanted,
    1e-9,
  );
  assertDigits(
    engine.shrinkage({ ...request, penalties: [1] }).ridge[0].coefficients,
    wanted,
    1e-9,
  );
});

test("a ridge path meets the normal equations in any units, tall or wide, with a copy", () => {
  for (const [rows, size] of [
    [30, 8],
    [9, 20],
  ]) {
    const wave = (j) => Array.from({ length: rows }, (_, i) => Math.sin((i + 1) ** 2 * (j + 1)));
    const features = Array.from({ length: size }, (_, j) =>
      wave(j).map((value) => value * ([1, 1e15, 1e-6, 1e7][j] ?? 1)),
    );
    features.push(features[1]);
    const y = wave(size);
    const columns = { ...Object.fromEntries(features.map((cells, j) => [`x${j}`, cells])), y };
    const request = { columns, formula: "y ~ .", model: { kind: "ridge" }, penalties: [2] };
    const [intercept, ...slopes] = engine.path(request).coefficients[0];
    const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    const rowAt = (i) => features.map((cells) => cells[i]);
    const residuals = y.map((value, i) => value - intercept - dot(rowAt(i), slopes));
    // X'r = lambda beta, in each column's own units.
    const gaps = features.map((it, j) => (dot(it, residuals) - 2 * slopes[j]) / Math.hypot(...it));
    assertClose(gaps, Array(size + 1).fill(0), 1e-10);
  }
});

test("a quasi-likelihood's studentized residuals are in units of its noise", () => {
  const columns = { x, y: [1, 20, 3, 40, 5, 60] };
  const fit = fitOf(columns, "y ~ x", { kind: "glm", family: "poisson", dispersion: "estimated" });
  // R's rstudent, for quasipoisson.
  const wanted = [-0.58505339, 0.84559885, -0.82846306, 0.93238517, -1.97989953, 0.63913086];
  assertClose(engine.influence(fit, columns).studentizedResiduals, wanted, 1e-6);
});

test("a gross outlier has a studentized residual, unless the other rows fit exactly", () => {
  const ofFourth = (y) =>
    engine.influence(fitOf({ x, y }, "y ~ x"), { x, y }).studentizedResiduals[3];
  // From R's lm without the row: its error of prediction over that error's deviation.
  assertClose(ofFourth([1.1, 1.9, 3.2, 9999999, 5.1, 5.9]), 60360136.5829817, 1e-10);
  assert.equal(ofFourth([0.1, 0.2, 0.3, 9999999, 0.5, 0.6]), null);
});

test("a lasso GLM whose optimum is in a corner of its range finds it", () => {
  const columns = { x: [5, 1, 0, 4, 4], v: [6, 5, 4, 1, 3], y: [8, 1, 0, 0, 4] };
  const model = { kind: "glm", family: "poisson", link: "identity", l1: 0.5 };
  const { status, notes, coefficients } = fitOf(columns, "y ~ x + v", model);
  assert.deepEqual([status, notes[0].code], ["converged", "mean-at-boundary"]);
  // SciPy's SLSQP puts two means at 0. Along that line the objective is 10.375 t - 13 log t.
  const t = 13 / 10.375;
  assertClose(coefficients, [-4 * t, 0.75 * t, t], 1e-8);
});

test("a row that the data do not determine is noted, and has no interval", () => {
  const columns = { y: [1, 2, 3, 4, 5, 7], f: [..."aabbaa"], h: [..."uuuuvv"] };
  const rows = { f: [null, "a", "b"], h: ["u", "v", "v"] };
  const note = { code: "not-estimable", columns: [], rows: [2] };
  for (const model of [{ kind: "ols" }, { kind: "glm", standardize: true }]) {
    const fit = JSON.parse(JSON.stringify(fitOf(columns, "y ~ f * h", model)));
    const { lower, upper, notes } = engine.predict(fit, rows, { interval: "mean" });
    // R's predict.lm.
    assertClose([lower[1], upper[1]], [3.74967063677182, 8.25032936322819], 1e-9);
    assert.deepEqual([lower[2], upper[2], notes.at(-1)], [null, null, note]);
    assert.deepEqual(engine.predict(fit, rows).notes.at(-1), note);
    assert.deepEqual(engine.predict(fit, columns).notes, []);
  }
  const twins = fitOf({ x, z: x.map((value) => 0.3 * value + 7), y: columns.y }, "y ~ x + z");
  const { notes } = engine.predict(twins, { x: [0, 1e6, 1], z: [7, 300007, 7.301] });
  assert.deepEqual(notes, [note]);
});

test("screening ranks columns by what the offset leaves to explain", () => {
  const a = [0, 1, 0, 1, 0, 1, 1, 0];
  const b = [1, 2, 4, 8, 16, 32, 64, 128];
  // Given the offset, a explains all of each target.
  for (const [y, offset, model] of [
    [b.map((value, i) => 50 * value + a[i]), "50 * b", { kind: "ols" }],
    [b.map((value, i) => value * 2 ** a[i]), "log(b)", { kind: "glm", family: "poisson" }],
  ]) {
    const fit = fitOf({ a, b, y }, `y ~ a + b + offset(${offset})`, { ...model, screen: 1 });
    assert.deepEqual(fit.terms.slice(1), ["a"]);
  }
});

test("whether models are nested does not depend on the target's level", () => {
  const features = { a: x, b: [2, 1, 2, 1, 1, 2], w: [0, 1, 1, 0, 1, 0] };
  const statistics = [0, 1e8, 1e12].map((shift) => {
    const y = [1, 3, 4, 4, 7, 6].map((value) => value + shift);
    const fit = (formula) => fitOf({ ...features, y }, formula);
    assert.throws(() => engine.anova(fit("y ~ b"), fit("y ~ a + w")), { code: "not-nested" });
    return engine.anova(fit("y ~ I(a + w)"), fit("y ~ a + w")).statistic;
  });
  assertClose(statistics, Array(3).fill(statistics[0]), 1e-8);
});

test("a path refuses errors, and folds that are not random refuse a seed", () => {
  const request = { columns: { x, y: [1, 3, 4, 4, 7, 6] }, formula: "y ~ x" };
  assert.throws(
    () => engine.path({ ...request, model: { kind: "glm", errors: "hc3" } }),
    refusal("invalid-option", /errors/),
  );
  const seeded = { ...request, model: { kind: "ridge" }, penalties: [1, 2], seed: 3 };
  for (const folds of ["loo", [0, 1, 2, 0, 1, 2]]) {
    assert.throws(() => engine.crossValidate({ ...seeded, folds }), { option: "seed" });
    assert.equal(engine.crossValidate({ ...seeded, folds, nested: true }).status, "converged");
  }
});

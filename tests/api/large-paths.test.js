import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const normals = (n, stream) => engine.draw({ kind: "gaussian" }, { n, seed: 3, stream });
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const logistic = (score) => 1 / (1 + Math.exp(-score));

/** Neighbours are so alike that slopes leave the path as well as join it. */
function chain(n, d) {
  const x = Array.from({ length: d }, (_, j) => normals(n, j));
  for (let j = 1; j < d; j++) x[j] = x[j].map((z, i) => 0.9 * x[j - 1][i] + 0.45 * z);
  return { x, y: normals(n, d).map((noise, i) => x[0][i] + x[2][i] - 2 * x[3][i] + noise) };
}

function request({ x, y }, model) {
  const columns = { ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y };
  return { columns, formula: "y ~ .", model };
}

for (const [n, d] of [
  [400, 30],
  [40, 90],
]) {
  test(`each fit of a lasso path on ${n} x ${d} meets the KKT conditions`, () => {
    const { x, y } = chain(n, d);
    x.push(x[2]);
    for (const [model, targets, mean, share] of [
      [{ kind: "lasso" }, y, (score) => score, 0.5],
      [{ kind: "glm", family: "binomial" }, y.map((value) => Number(value > 0)), logistic, 1],
    ]) {
      const path = engine.path(request({ x, y: targets }, model));
      assert.equal(path.status, "converged");
      for (const [k, [intercept, ...slopes]] of path.coefficients.entries()) {
        const score = (i) => slopes.reduce((sum, slope, j) => sum + slope * x[j][i], intercept);
        const residuals = targets.map((target, i) => target - mean(score(i)));
        const l1 = share * path.penalties[k];
        const pulls = x.map((column) => dot(column, residuals));
        const wanted = pulls.map((pull, j) =>
          slopes[j] === 0 ? Math.min(Math.max(pull, -l1), l1) : l1 * Math.sign(slopes[j]),
        );
        assertClose(pulls, wanted, 1e-8);
      }
    }
  });
}

test("a lasso GLM reaches an optimum on the edge of its range", () => {
  const x = [[0, 0, 0, 1, 1, 1]];
  // The second group's mean goes to the edge, and l1 acts on the first as extra rows would.
  const cases = [
    ["poisson", "identity", [1, 2, 3, 0, 0, 0], (l1) => 6 / (3 + l1)],
    ["binomial", "log", [1, 0, 0, 1, 1, 1], (l1) => Math.log((1 + l1) / (3 + l1))],
  ];
  for (const [family, link, y, intercept] of cases) {
    const model = { kind: "glm", family, link };
    const fit = engine.fit(request({ x, y }, { ...model, l1: 0.5 }));
    assert.deepEqual([fit.status, fit.notes[0].code], ["converged", "mean-at-boundary"]);
    assertClose(fit.coefficients, [intercept(0.5), -intercept(0.5)], 1e-8);
    const penalties = [2, 1, 0.1];
    const path = engine.path({ ...request({ x, y }, model), penalties });
    assert.equal(path.status, "converged");
    assertClose(
      path.coefficients,
      penalties.map((l1) => [intercept(l1), -intercept(l1)]),
      1e-8,
    );
  }
});

test("a ridge path on dependent columns in unlike units equals the single fits", () => {
  const { x, y } = chain(150, 37);
  const scaled = [...x, x[4]].map((column, j) => column.map((value) => value * 10 ** (j % 7)));
  const penalties = [1e6, 1];
  const path = engine.path({ ...request({ x: scaled, y }, { kind: "ridge" }), penalties });
  for (const [k, lambda] of penalties.entries()) {
    const fit = engine.fit(request({ x: scaled, y }, { kind: "ridge", lambda }));
    assertClose(path.coefficients[k], fit.coefficients, 1e-9);
    assertClose(path.deviances[k], fit.rss, 1e-9);
  }
});

test("sizes that could not finish are refused", () => {
  const column = Float64Array.from({ length: 50_000 }, (_, i) => i);
  const local = request({ x: [column], y: column }, { kind: "lwr" });
  const fit = engine.fit(local);
  assert.throws(() => engine.predict(fit, local.columns), refusal("too-large", /2 billion/));

  const y = column.slice(0, 1002);
  const dependent = request({ x: Array(1001).fill(y), y }, { kind: "ridge" });
  assert.throws(() => engine.path(dependent), refusal("too-large", /1,000 columns/));
});

for (const rows of [500, 3000, 40_000]) {
  test(`a ridge path on ${rows} rows of dependent indicators equals its single fits`, () => {
    const each = (cell) => Array.from({ length: rows }, (_, i) => cell(i));
    const noise = normals(rows, 0);
    const k = each((i) => "abc"[i % 3]);
    const columns = {
      ...{ k, twin: k, flat: each(() => 0.1), x: normals(rows, 1), w: each((i) => (i % 4) / 3) },
      q: each((i) => (i % 3 === 2 || i % 2 ? "p" : "q")),
      y: each((i) => (i % 3) + (i % 2) + noise[i]),
    };
    for (const terms of ["k * q", "k + twin", "k + q + flat", "x + k * q", "k:q", "0 + k + twin"]) {
      for (const options of [{}, { weights: "w" }]) {
        const request = { columns, formula: `y ~ ${terms}`, model: { kind: "ridge", ...options } };
        const { penalties, coefficients } = engine.path({ ...request, count: 3 });
        // Each direction is carried by at least a sixth of the rows.
        assert.ok(penalties[2] > 1e-3, `${terms} goes down to ${penalties[2]}`);
        for (const [at, lambda] of penalties.entries()) {
          const fit = engine.fit({ ...request, model: { ...request.model, lambda } });
          assertClose(coefficients[at], fit.coefficients, 1e-9);
        }
      }
    }
  });
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose } from "./support.js";

const engine = await createEngine();
const ols = (columns, options = {}) => {
  const features = Object.keys(columns).filter((name) => name !== "y");
  return engine.fit({ columns, target: "y", features, model: { kind: "ols", ...options } });
};

test("Eigen is vectorized", () => assert.match(engine.info().simd, /SSE4\.2/));

test("a fit is plain data that predicts after a trip through JSON", () => {
  const fit = ols({ x: new Float64Array([0, 1, 2]), y: [1, 2, 2] });
  assert.deepEqual([fit.status, fit.terms], ["converged", ["(intercept)", "x"]]);
  assertClose(engine.predict(JSON.parse(JSON.stringify(fit)), { x: [4] }).values, [7 / 6 + 2]);
});

test("rows with a missing value in a used column are left out, and counted", () => {
  const columns = {
    x: [0, 1, null, 2, 5],
    y: [1, 2, 9, 2, Number.NaN],
    unused: [null, 1, 1, 1, 1],
  };
  const fit = engine.fit({ columns, target: "y", features: ["x"], model: { kind: "ols" } });
  assertClose(fit.coefficients, [7 / 6, 0.5]);
  assert.deepEqual(fit.notes, [{ code: "rows-dropped", columns: ["y", "x"], rows: [2, 4] }]);
  assert.equal(engine.predict(fit, columns).values[2], null);
});

test("text becomes indicators, so the fit gives each group's mean", () => {
  const fit = ols({ soil: ["clay", "sand", "clay", "loam", "sand"], y: [1, 10, 3, 5, 20] });
  assert.deepEqual(fit.terms, ["(intercept)", "soil=loam", "soil=sand"]);
  assertClose(engine.predict(fit, { soil: ["sand", "clay", "loam"] }).values, [15, 2, 5]);
});

test("predictions repeat the fit's powers and standardization", () => {
  const fit = ols({ x: [1, 2, 3, 4], y: [1, 4, 9, 16] }, { degree: 2, standardize: true });
  assertClose(engine.predict(fit, { x: [10] }).values, [100]);
});

test("dependent columns are named", () => {
  const fit = ols({
    feet: [3, 6, 9, 30],
    other: [1, 0, 4, 2],
    yards: [1, 2, 3, 10],
    y: [1, 3, 2, 5],
  });
  assert.deepEqual(fit.notes, [{ code: "rank-deficient", columns: ["feet", "yards"] }]);
});

test("logistic regression on two groups gives their proportions, under the classes' names", () => {
  const columns = { x: [0, 0, 0, 0, 1, 1, 1], y: ["no", "no", "no", "yes", "no", "yes", "yes"] };
  const model = { kind: "glm", family: "binomial" };
  const fit = engine.fit({ columns, target: "y", features: ["x"], model });
  assertClose(fit.coefficients, [Math.log(1 / 3), Math.log(6)], 1e-10);
  assertClose(engine.predict(fit, { x: [1] }).probabilities, [1 / 3, 2 / 3], 1e-10);
  assert.deepEqual(fit.classes, ["no", "yes"]);
});

test("a Poisson offset turns counts into a rate", () => {
  const columns = { y: [2, 10], logTime: [Math.log(1), Math.log(3)] };
  const model = { kind: "glm", family: "poisson", offset: "logTime" };
  const fit = engine.fit({ columns, target: "y", features: [], model });
  assertClose(fit.coefficients, [Math.log(12 / 4)], 1e-10);
});

for (const model of [
  { kind: "softmax", lambda: 0.1 },
  { kind: "perceptron" },
  { kind: "one-vs-rest", binary: "svm" },
  { kind: "one-vs-one", lambda: 0.1 },
  { kind: "gda" },
]) {
  test(`${model.kind} names three distant clusters`, () => {
    const { columns, features } = engine.sample("triad", { n: 30, spread: 20 });
    const name = columns.y.map((k) => ["ash", "birch", "cedar"][k]);
    const fit = engine.fit({ columns: { ...columns, name }, target: "name", features, model });
    assert.deepEqual(engine.predict(fit, columns).values, name);
  });
}

test("the exact optimum of a penalized mean loss has no gradient", () => {
  for (const loss of ["squared", "logistic", "softmax"]) {
    const problem = { ...engine.sample("blobs"), loss, lambda: 0.3 };
    const { gradient } = engine.evaluate(problem, engine.optimum(problem).coefficients);
    assertClose(
      gradient,
      gradient.map(() => 0),
      1e-9,
    );
  }
});

test("a run says when it diverged, ran out of steps or has no optimum", () => {
  const line = { ...engine.sample("trio"), loss: "squared" };
  const statusOf = (problem, options) => engine.minimize(problem, options).status;
  assert.equal(statusOf(line, { method: "gd", stepSize: 5 }), "diverged");
  assert.equal(statusOf(line, { method: "gd", maxIterations: 3 }), "iteration-limit");
  const separated = { ...engine.sample("four"), loss: "logistic" };
  assert.equal(statusOf(separated, { method: "newton", maxIterations: 200 }), "no-finite-optimum");
});

test("an averaged perceptron goes on past a clean epoch, so its final weights dominate", () => {
  // (1, 1, 1) lasts for 3 of the 400 visits, and (0, 1, 2) for the rest.
  const model = { kind: "perceptron", variant: "averaged", order: "listed", epochs: 100 };
  const fit = engine.fit({ ...engine.sample("four"), model });
  assert.equal(fit.status, "converged");
  assertClose(fit.coefficients, [3 / 400, 1, 797 / 400]);
});

test("an estimated dispersion widens Poisson errors by the root of Pearson's ratio", () => {
  // The mean is 4, so Pearson's statistic is (16 + 4 + 36) / 4 on 2 degrees of freedom.
  const model = { kind: "glm", family: "poisson", dispersion: "estimated" };
  const fit = engine.fit({ columns: { y: [0, 2, 10] }, target: "y", features: [], model });
  assertClose([fit.dispersion, fit.standardErrors[0]], [7, Math.sqrt(7 / 12)], 1e-8);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const trio = engine.sample("trio");
const ols = { kind: "ols" };
const meanOf = (values) => engine.summarize(values).mean;

test("on a fixed design the mean variance of least squares is noise^2 p / n", () => {
  const split = (degree) =>
    engine.biasVariance({ ...engine.sample("grid"), model: { kind: "ols", degree }, noise: 0.3 });
  assertClose(
    [split(3).variance, split(9).variance, split(3).effectiveDf],
    [0.018, 0.045, 4],
    1e-8,
  );
  assertClose([split(1).biasSquared, split(3).expectedError], [0.192756, 0.11192], 1e-6);
});

for (const model of [
  { kind: "ridge", degree: 3, lambda: 0.01 },
  { kind: "lwr", tau: 0.1 },
  { kind: "kernel-ridge", kernel: "rbf", gamma: 10 },
]) {
  test(`refits of ${model.kind} to new noise have the exact mean and variance`, () => {
    const request = { ...engine.sample("grid"), model, noise: 0.3, at: { x: [0.1, 0.7] } };
    const exact = engine.biasVariance(request);
    const { predictions } = engine.refit({ ...request, resample: "noise", draws: 2000 });
    assertClose(predictions.means, exact.means, 0.015);
    assertClose(
      predictions.variances.map((variance, i) => variance / exact.variances[i]),
      [1, 1],
      0.1,
    );
  });
}

test("a model that is not linear in its targets has no exact variance", () => {
  const request = { ...engine.sample("grid"), model: { kind: "lasso" }, noise: 0.3 };
  assert.throws(() => engine.biasVariance(request), refusal("invalid-option", /linear/));
});

test("a bootstrap draw is the fit weighted by its counts, in any batch", () => {
  const data = engine.sample("fan", { n: 30 });
  const columns = { ...data.columns, counts: engine.bootstrapCounts(30, { seed: 5, draw: 7 }) };
  for (const model of [ols, { kind: "lasso", l1: 9 }]) {
    const weighted = engine.fit({ ...data, columns, model: { ...model, weights: "counts" } });
    const refits = engine.refit({ ...data, model, seed: 5, firstDraw: 6, draws: 2 });
    assertClose(refits.coefficients.draws[1], weighted.coefficients, 1e-9);
    assertClose(refits.trainingErrors[1], weighted.rss / 30, 1e-9);
  }
});

test("a resample that cannot determine the line is skipped", () => {
  const refits = engine.refit({ ...trio, model: ols, draws: 60 });
  const lone = [...Array(60).keys()].filter((draw) =>
    engine.bootstrapCounts(3, { draw }).includes(3),
  );
  assert.ok(lone.length > 0);
  assert.deepEqual(refits.skipped, lone);
  assert.equal(refits.coefficients.draws.length, 60 - lone.length);
});

test("over new samples the errors of least squares are 1 - d/n and 1 + d/(n - d - 1)", () => {
  const refits = engine.refit({
    ...engine.sample("ten"),
    model: { kind: "ols", intercept: false },
    resample: "recipe",
    recipe: "ten",
    draws: 600,
    test: engine.sample("ten", { n: 10_000 }).columns,
  });
  assertClose([meanOf(refits.trainingErrors), meanOf(refits.testErrors)], [2 / 3, 29 / 19], 0.04);
});

test("shrinkage gives ridge, gradient descent and the fit of least norm", () => {
  const [kept] = engine.shrinkage({ ...trio, penalties: [2], test: trio.columns }).ridge;
  assertClose([kept.factors, kept.coefficients, kept.effectiveDf], [0.5, 17 / 12, 0.25, 1.5]);
  assertClose(kept.testError, kept.rss / 3);

  const wide = { ...engine.sample("wide"), intercept: false };
  const found = engine.shrinkage({ ...wide, penalties: [0], steps: [12] });
  const run = engine.minimize(
    { ...wide, loss: "squared" },
    { method: "gd", stepSize: found.stepSize, maxIterations: 12 },
  );
  assertClose(found.descent[0].coefficients, run.coefficients, 1e-10);
  const model = { kind: "ols", solver: "svd", intercept: false };
  const shortest = engine.fit({ ...engine.sample("wide"), model });
  assertClose(found.ridge[0].coefficients, shortest.coefficients, 1e-10);
});

test("coordinate descent on one feature is one soft threshold", () => {
  const [start, first] = engine.coordinateDescent({ ...trio, model: { kind: "lasso", l1: 1 } });
  assertClose(start.coefficients, [5 / 3, 0]);
  assertClose([first.coordinate, first.unpenalized, first.threshold], [1, 0.5, 0.25]);
  assertClose(first.coefficients, [17 / 12, 0.25]);
});

test("kernel ridge with 1 + xz is the posterior mean under a unit prior", () => {
  const fit = engine.fit({ ...trio, model: { kind: "kernel-ridge", kernel: "poly", degree: 1 } });
  assertClose(fit.dualWeights, [0.2, 0.6, 0]);
  assertClose(engine.predict(fit, { x: [0, 3] }).values, [0.8, 2.6]);
  const belief = engine.posterior({ ...trio, at: { x: [3] } });
  assertClose([belief.mean, belief.values, belief.predictiveVariances], [0.8, 0.6, 2.6, 2.6]);
  assertClose(engine.posterior({ ...trio, seen: 0 }).covariance, [1, 0, 0, 1]);
});

test("kernel ridge with the linear kernel and an intercept is ridge", () => {
  const data = engine.sample("pair");
  const columns = { ...data.columns, w: data.columns.mean.map(Math.abs) };
  const [dual, primal] = ["kernel-ridge", "ridge"].map((kind) =>
    engine.fit({ ...data, columns, model: { kind, lambda: 3, intercept: true, weights: "w" } }),
  );
  assertClose(engine.predict(dual, columns).values, engine.predict(primal, columns).values, 1e-10);
  assertClose([dual.rss, dual.objective], [primal.rss, primal.objective], 1e-10);
});

test("screening is the fit to the columns that it keeps", () => {
  const data = engine.sample("sparse");
  const screened = engine.fit({ ...data, model: { kind: "ols", screen: 3, standardize: true } });
  const features = screened.terms.slice(1);
  assert.ok(features.length === 3 && features.includes("x1"));
  const plain = engine.fit({ ...data, features, model: ols });
  const { columns } = engine.sample("sparse", { draw: 1 });
  assertClose(engine.predict(screened, columns).values, engine.predict(plain, columns).values);
});

test("Anscombe's four sets share their line", () => {
  for (const extra of [0, 1, 2, 3]) {
    const fit = engine.fit({ ...engine.sample("anscombe", { extra }), model: ols });
    assertClose([fit.coefficients, fit.rSquared], [3, 0.5, 0.67], 0.005);
  }
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const BITS = { a: [0, 1, 0, 1, 1, 0, 1, 0], y: [0, 1, 1, 1, 0, 0, 1, 0] };
const fit = (model) => engine.fit({ columns: BITS, formula: "y ~ a", model });

for (const [option, model] of [
  ["gamma", { kind: "svm", gamma: 1 }],
  ["coef0", { kind: "svm", kernel: "rbf", coef0: 1 }],
  ["degree", { kind: "svm", degree: 2 }],
  ["C", { kind: "svm", margin: "hard", C: 1 }],
  ["cutoff", { kind: "ols", cutoff: 1e-10 }],
  ["tolerance", { kind: "ols", tolerance: 1e-3 }],
  ["maxIterations", { kind: "lwr", maxIterations: 5 }],
  ["tolerance", { kind: "perceptron", tolerance: 1e-3 }],
  ["seed", { kind: "perceptron", seed: 2 }],
  ["epochs", { kind: "perceptron", epochs: 2, maxIterations: 5 }],
  ["level", { kind: "glm", lambda: 1, level: 0.9 }],
  ["classes", { kind: "glm", classes: [0, 1] }],
  ["intercept", { kind: "gda", intercept: false }],
  ["intercept", { kind: "naive-bayes", intercept: false }],
  ["weights", { kind: "svm", weights: "a" }],
  ["offset", { kind: "softmax", offset: "a" }],
  ["C", { kind: "one-vs-one", C: 2 }],
  ["baselines", { kind: "ols", baselines: { a: 1 } }],
]) {
  test(`${JSON.stringify(model)} is refused for its ${option}`, () => {
    assert.throws(() => fit(model), { code: "invalid-option", option });
    fit({ ...model, [option]: null });
  });
}

for (const kind of engine.kinds()) {
  test(`${kind} takes the defaults, choices and ranges that it describes`, () => {
    const options = engine.describe({ kind }).options.filter(({ applies }) => applies);
    const defaults = Object.fromEntries(options.map((option) => [option.name, option.default]));
    assert.deepEqual(fit({ kind }).model, { kind, ...defaults });
    assert.deepEqual(fit({ kind, ...defaults }), fit({ kind }));
    for (const { name, min, exclusive, choices } of options) {
      for (const choice of choices ?? []) engine.describe({ kind, [name]: choice });
      const outside = min === null ? Number.NaN : min - Number(!exclusive);
      assert.throws(() => fit({ kind, [name]: outside }), { option: name });
    }
  });
}

test("a description follows the model's choices", () => {
  const find = (model, name) => engine.describe(model).options.find((one) => one.name === name);
  assert.equal(find({ kind: "svm", gamma: -1 }, "gamma").applies, false);
  assert.equal(find({ kind: "svm", kernel: "rbf" }, "gamma").applies, true);
  assert.equal(find({ kind: "glm", family: "poisson" }, "link").default, "log");
  assert.equal(engine.describe({ kind: "glm", family: "binomial" }).target, "either");
});

test("a perceptron is refused past 2,000 coefficients", () => {
  const rows = Array.from({ length: 101 }, (_, i) => i);
  const request = (levels) => ({
    columns: { y: rows, g: rows.map((i) => `g${i % levels}`) },
    formula: "y ~ g",
    model: { kind: "perceptron", epochs: 1 },
  });
  assert.throws(() => engine.fit(request(21)), refusal("too-large", /2,000 coefficients/));
});

const COUNTS = { columns: { x: [0, 0, 1, 1], y: [10, 30, 150, 250] }, formula: "y ~ x" };

test("a default step that would diverge is shortened", () => {
  // At 0 every mean is 1, so the curvature there is a hundredth of that at the optimum.
  const poisson = { loss: "glm", family: "poisson", maxIterations: 20_000 };
  const { maxIterations, ...loss } = poisson;
  const run = engine.minimize({ ...COUNTS, ...loss }, { maxIterations });
  const descent = engine.fit({ ...COUNTS, model: { kind: "descent", ...poisson } });
  for (const { coefficients } of [run, descent]) {
    assertClose(coefficients, [Math.log(20), Math.log(10)], 1e-6);
  }
});

test("a step just over 2 / lambda_max is named, and one just under it is not", () => {
  const { stepLimit } = engine.spectrum(engine.evaluate({ ...COUNTS, loss: "squared" }).hessian);
  const ending = (share) => {
    const model = { kind: "descent", stepSize: share * stepLimit, maxIterations: 3 };
    const { status, notes } = engine.fit({ ...COUNTS, model });
    return [status, ...notes.map(({ code }) => code)];
  };
  assert.deepEqual(ending(1.0001), ["diverged", "step-too-large"]);
  assert.deepEqual(ending(0.9999), ["iteration-limit"]);
});

test("descent reaches the fit of ridge and of softmax", () => {
  const data = engine.sample("triad", { n: 30 });
  for (const [kind, loss] of [
    ["ridge", "squared"],
    ["softmax", "softmax"],
  ]) {
    const shared = { lambda: 2, standardize: true };
    const model = { kind: "descent", loss, maxIterations: 5000, ...shared };
    const exact = engine.fit({ ...data, model: { kind, ...shared } });
    assertClose(engine.fit({ ...data, model }).coefficients, exact.coefficients, 1e-6);
  }
});

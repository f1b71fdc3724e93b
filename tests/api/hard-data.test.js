// Inputs on which a plain implementation gives a wrong number and calls it converged.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose } from "./support.js";

const engine = await createEngine();
const fit = (columns, model) => {
  const features = Object.keys(columns).filter((name) => !["y", "w"].includes(name));
  return engine.fit({ columns, target: "y", features, model });
};
const codes = ({ notes }) => notes.map(({ code }) => code);
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);
const glm = (family, link) => ({ kind: "glm", family, link });
const TWO_GROUPS = [0, 0, 0, 1, 1, 1];

test("with a scale of 0, Huber's fit is the difference of the medians", () => {
  const tied = fit(
    { x: [..."aaaaaabbbbb"], y: [0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 100] },
    { kind: "huber" },
  );
  assert.deepEqual(codes(tied), ["zero-scale"]);
  assertClose(tied.coefficients, [0, 3], 1e-8);
});

for (const model of [
  { kind: "lad" },
  { kind: "huber" },
  { kind: "huber", scale: 0.1 },
  { kind: "student-t" },
]) {
  test(`${JSON.stringify(model)} does not care how far out an outlier is`, () => {
    const y = (outlier) => [3.1, 4.8, 7.2, outlier, 10.9, 13.3, 14.7, 17.1, 19.25];
    const mild = fit({ x: upTo(9), y: y(model.kind === "student-t" ? 1e9 : 100) }, model);
    const problem = {
      columns: { x: upTo(9), y: y(100) },
      target: "y",
      features: ["x"],
      loss: "absolute",
    };
    for (const outlier of [1e12, 1e20, 1e60]) {
      const wild = fit({ x: upTo(9), y: y(outlier) }, model);
      assert.deepEqual([wild.status, wild.notes], ["converged", []]);
      // The least absolute loss has many minimizers here.
      const isLad = model.kind === "lad";
      const loss = ({ coefficients }) => engine.evaluate(problem, coefficients).value;
      if (isLad) assertClose(loss(wild), loss(mild), 1e-8);
      else assertClose(wild.coefficients, mild.coefficients, 1e-7);
    }
  });
}

test("a far point does not flatten a local line", () => {
  const x = [...upTo(9), 1e7];
  const local = fit({ x, y: x.map((value) => 2 * value) }, { kind: "lwr" });
  assertClose(engine.predict(local, { x: [1] }).values, [2], 1e-6);
});

test("a constant target has a slope of 0, and no p-value", () => {
  for (const level of [5, 0.1, -1e7]) {
    const flat = fit({ x: upTo(10), y: Array(10).fill(level) }, { kind: "ols" });
    assert.deepEqual([flat.coefficients, flat.pValues[1], flat.rss], [[level, 0], null, 0]);
  }
});

test("the inverse link finds targets on both of its branches", () => {
  const both = fit(
    { x: upTo(6), y: upTo(6).map((x) => 1 / (x - 3.5)) },
    glm("gaussian", "inverse"),
  );
  assertClose(both.coefficients, [-3.5, 1], 1e-9);
});

test("an optimum on the edge of the range is noted, and gets no intervals", () => {
  const cases = [
    [[1, 2, 3, 0, 0, 0], glm("poisson", "sqrt")],
    [[1, 0, 1, 1, 1, 1], glm("binomial", "log")],
  ];
  for (const [y, model] of cases) {
    const edge = fit({ x: TWO_GROUPS, y }, model);
    assert.deepEqual([codes(edge), edge.pValues], [["mean-at-boundary"], [null, null]]);
  }
});

test("a prediction outside the range is noted", () => {
  const risk = fit({ x: TWO_GROUPS, y: [0, 0, 1, 0, 1, 1] }, glm("binomial", "log"));
  const { values, notes } = engine.predict(risk, { x: [1, 3] });
  assertClose(values, [2 / 3, 8 / 3], 1e-7);
  assert.deepEqual(notes, [{ code: "mean-out-of-range", columns: [], rows: [1] }]);
});

test("quasi-separation names the feature that gives the outcome away", () => {
  const columns = { x: [1, 2, 3, 4, 2, 3], rare: [0, 0, 0, 0, 1, 1], y: [0, 1, 0, 1, 1, 1] };
  assert.deepEqual(fit(columns, glm("binomial")).notes, [
    { code: "quasi-separation", columns: ["rare"] },
  ]);
});

test("proportions that vary too much for their trials are overdispersed", () => {
  const columns = { x: upTo(8), y: upTo(8).map((i) => (i % 2 ? 0.1 : 0.9)), w: Array(8).fill(100) };
  assert.deepEqual(codes(fit(columns, { ...glm("binomial"), weights: "w" })), ["overdispersion"]);
});

test("refusals name the column", () => {
  const y = [1, 3, 2, 5, 9, 6];
  for (const size of [1e-300, 1e160]) {
    const scaled = { x: upTo(6), y: y.map((value) => value * size) };
    assert.throws(() => fit(scaled, glm("gamma", "log")), { code: "overflow", column: "y" });
  }
  const columns = { a: TWO_GROUPS, b: y, y: TWO_GROUPS };
  assert.throws(() => fit(columns, { kind: "naive-bayes" }), { column: "b", row: 2 });
  assert.throws(() => fit(columns, { kind: "gda" }), { code: "singular-covariance", column: "a" });
});

test("the rounding left by an exact fit is not standardized into residuals", () => {
  const steps = [0, 1, 2, 3, 4, 5];
  const columns = { x: steps.map((i) => 0.1 * i), y: steps.map((i) => 0.3 + 0.7 * i) };
  const found = engine.influence(fit(columns, { kind: "ols" }), columns);
  assert.deepEqual(found.standardizedResiduals, Array(6).fill(null));
  assert.deepEqual(found.cooksDistance, Array(6).fill(null));
});

test("a local fit with no features is the mean", () => {
  const model = { kind: "nadaraya-watson", standardize: true };
  assertClose(engine.localFit(fit({ y: [1, 2, 6] }, model), []).value, 3);
});

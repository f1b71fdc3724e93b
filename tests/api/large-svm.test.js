import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Two clouds whose means are `apart` in each coordinate. One row in `every` is positive. */
function clouds(n, d, { apart = 0.6, every = 2, change = (value) => value } = {}) {
  const y = Array.from({ length: n }, (_, i) => Number(i % every === 0));
  const x = Array.from({ length: d }, (_, j) =>
    engine
      .draw({ kind: "gaussian" }, { n, seed: 7, stream: j })
      .map((z, i) => change(z + apart * y[i], j)),
  );
  return { x, y };
}

function fit({ x, y }, options) {
  const columns = { ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])), y };
  return engine.fit({ columns, formula: "y ~ .", model: { kind: "svm", ...options } });
}

/** The conditions that hold at the optimum and nowhere else, given each row's score. */
function assertSupportConditions(svm, y, scores, C) {
  assert.equal(svm.status, "converged");
  const margins = scores.map((score, i) => (y[i] ? score : -score));
  assertClose(svm.margins, margins, 1e-9);
  assertClose(
    svm.slacks,
    margins.map((t) => Math.max(0, 1 - t)),
    1e-9,
  );
  for (const [i, a] of svm.multipliers.entries()) {
    assert.ok(a >= 0 && a <= C);
    if (a > 0) assert.ok(margins[i] <= 1 + 1e-8, `row ${i} pulls from beyond the margin`);
    if (a < C) assert.ok(margins[i] >= 1 - 1e-8, `row ${i} could pull harder`);
  }
  assert.deepEqual(
    svm.support,
    [...y.keys()].filter((i) => svm.multipliers[i] > 0),
  );
  const balance = sum(svm.multipliers.map((a, i) => (y[i] ? a : -a)));
  assert.ok(Math.abs(balance) <= 1e-11 * sum(svm.multipliers));
  assert.ok(svm.kktViolation <= 1e-9 && svm.dualityGap <= 1e-8 * svm.objective);
}

const unscaled = (value, j) => (value + 3) * 10 ** ((j % 8) - 2);
const twice = ({ x, y }) => ({ x: [...x, ...x], y });

const PROBLEMS = {
  "many rows": [clouds(30_000, 4), 1],
  "a large C": [clouds(1500, 8), 1e9],
  "a small C": [clouds(1500, 8, { every: 3 }), 1e-6],
  "unscaled columns": [clouds(1500, 8, { change: unscaled }), 1],
  "few unscaled rows": [clouds(120, 8, { change: unscaled }), 1],
  "rare positives": [clouds(1500, 8, { every: 40, apart: 1 }), 1],
  "repeated rows": [clouds(1500, 3, { change: Math.round }), 1],
  "repeated columns": [twice(clouds(1500, 3, { change: (value) => 1e4 * value })), 1],
  "wide data": [clouds(210, 300, { apart: 0.05 }), 1],
  "a large C and a clear street": [clouds(1500, 8, { apart: 4, change: unscaled }), 1e8],
  "a hard margin": [clouds(1500, 8, { apart: 4 }), Infinity],
};

for (const [name, [{ x, y }, C]] of Object.entries(PROBLEMS)) {
  test(`a linear SVM reaches its optimum with ${name}`, () => {
    const svm = fit({ x, y }, C === Infinity ? { margin: "hard" } : { C });
    const [intercept, ...w] = svm.coefficients;
    const scores = y.map((_, i) => intercept + sum(x.map((column, j) => column[i] * w[j])));
    assertSupportConditions(svm, y, scores, C);
    for (const [j, column] of x.entries()) {
      const pulls = svm.multipliers.map((a, i) => (y[i] ? a : -a) * column[i]);
      assert.ok(Math.abs(sum(pulls) - w[j]) <= 1e-11 * sum(pulls.map(Math.abs)));
    }
    assertClose(svm.margin * Math.hypot(...w), 1);
  });
}

test("Newton's method and SMO, which a trace asks for, give one answer", () => {
  // With a small C and classes of one size, every row pulls and the intercept has room.
  for (const C of [1, 1e-4]) {
    const [newton, smo] = [{ C }, { C, trace: {} }].map((options) => fit(clouds(400, 5), options));
    assert.ok(newton.iterations < 100 && smo.iterations >= 100);
    assertClose(newton.coefficients, smo.coefficients, 1e-7);
    assertClose(newton.multipliers, smo.multipliers, 1e-6);
    assert.deepEqual([newton.support, newton.notes], [smo.support, smo.notes]);
  }
});

test("rare positives that look like the rest leave w at 0", () => {
  const svm = fit(clouds(1000, 3, { every: 25, apart: 0 }), {});
  assertClose(svm.coefficients, [-1, 0, 0, 0]);
  assertClose(svm.objective, 2 * 40);
  assert.equal(svm.margin, null);
});

test("a large linear SVM says when it stops short, or has no optimum", () => {
  const data = clouds(1000, 3);
  const [short, best] = [fit(data, { maxIterations: 3 }), fit(data, {})];
  assert.deepEqual([short.status, short.iterations], ["iteration-limit", 3]);
  assert.ok(short.dual < best.objective && best.objective < short.objective);
  assert.equal(fit(data, { margin: "hard" }).status, "no-finite-optimum");
  assert.throws(() => fit(clouds(20_001, 1), { trace: {} }), refusal("too-large", /20,000/));
});

test("a long kernel run, which sets resting rows aside, is optimal for all of them", () => {
  const { x, y } = clouds(1200, 4, { apart: 1.2 });
  const svm = fit({ x, y }, { kernel: "poly", C: 3 });
  assert.ok(svm.iterations > 1200);
  const kernel = (i, k) => (1 + sum(x.map((column) => column[i] * column[k]))) ** 2;
  const pull = (i, k) => (y[k] ? 1 : -1) * svm.multipliers[k] * kernel(i, k);
  const scores = y.map((_, i) => svm.intercept + sum(svm.support.map((k) => pull(i, k))));
  assertSupportConditions(svm, y, scores, 3);
});

// What Check makes of code as students write it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { guarded, TICK } from "../../web/kit/cell/guard.ts";
import { attempt, check } from "../../web/kit/exercise/checking.ts";
import { withBody } from "../../web/kit/exercise/code.ts";
import { exportedLibrary } from "../../web/kit/exercise/library.ts";
import { matVec, solve } from "../../web/kit/exercise/tools.ts";
import { benchFor, CATALOGUE } from "../../web/site/exercises/bench.ts";
import { EXERCISES } from "../../web/site/exercises/sources.ts";
import { builtEngine } from "../../web/site/sources.ts";

const engine = await builtEngine();
const bench = (id) =>
  benchFor(
    EXERCISES.find((source) => source.id === id),
    engine,
  );
const checkBody = (id, body) => check(bench(id), withBody(bench(id).exercise, body));

// None of these is the code by which its slip is recognized.
const SLIPS = [
  [
    "prediction",
    "intercept",
    "let h = 0; x.forEach((v, j) => { h += v * theta[j + 1]; }); return h;",
  ],
  ["prediction", "notFinite", "return theta * x;"],
  ["prediction", "shape", "return [dot(theta, [1, ...x])];"],
  ["prediction", "sign", "return -dot(theta, [1, ...x]);"],
  ["prediction", "inPlace", "x.unshift(1); return dot(theta, x);"],
  ["squared-loss", "mean", "return sum(X.map((x, i) => (dot(x, theta) - y[i]) ** 2)) / 2;"],
  [
    "gradient-step",
    "inPlace",
    "const g = squaredGradient(theta, X, y); for (const j in g) theta[j] -= alpha * g[j]; return theta;",
  ],
  [
    "gradient-step",
    "inPlace",
    "for (const j of theta.keys()) theta[j] -= alpha * squaredGradient(theta, X, y)[j];",
  ],
  ["sigmoid", "overflow", "return 1 - 1 / (1 + Math.E ** z) + 0 * Math.exp(-z);"],
  [
    "logistic-loss",
    "overflow",
    "return -mean(X.map((x, i) => { const h = sigmoid(dot(theta, x)); return y[i] * Math.log(h) + (1 - y[i]) * Math.log(1 - h); }));",
  ],
  [
    "logistic-loss",
    "mean",
    "return -sum(X.map((x, i) => Math.log(sigmoid((2 * y[i] - 1) * dot(theta, x)))));",
  ],
  [
    "softmax",
    "overflow",
    "const e = z.map((v) => Math.exp(v - mean(z))); return e.map((v) => v / sum(e));",
  ],
];
for (const [id, slip, body] of SLIPS) {
  test(`${id}: ${body.slice(0, 50)} is "${slip}"`, async () => {
    const verdict = await checkBody(id, body);
    assert.deepEqual([verdict.isPass, verdict.slip], [false, slip]);
  });
}

// Each is right on most inputs.
const NEAR_MISSES = [
  ["standardize", "1 / deviation", "1 / (deviation + 1e-8)"],
  ["standardize", "x.every((value) => value === x[0])", "x[0] === x[1]"],
  ["huber-weight", "Math.abs(r) <= delta", "r * r <= delta"],
  ["softmax", "Math.max(...z)", "z.at(-1)"],
  ["softmax", "Math.max(...z)", "z.toSorted().at(-1)"],
  [
    "averaged-perceptron",
    "epoch++) {",
    "epoch++) { if (X.every((x, i) => s[i] * dot(theta, [...x, 1]) > 0) && epoch > 2) { epochs = epoch; break; }",
  ],
  ["viterbi", "argmax(totals)", "Math.max(argmax([0, ...totals]) - 1, 0)"],
];
for (const [id, right, wrong] of NEAR_MISSES) {
  test(`${id} fails with ${wrong.slice(0, 50)}`, async () => {
    const body = bench(id).exercise.solution.replace(right, wrong);
    const { isPass, passed, count } = await checkBody(id, body);
    assert.ok(!isPass && passed > count / 2);
  });
}

test("the worked standardize gives zeros for a constant whose mean is rounded", async () => {
  const { exercise } = bench("standardize");
  const code = withBody(exercise, exercise.solution);
  const [{ value }] = await attempt(bench("standardize"), code, [{ args: [[0.1, 0.1, 0.1]] }]);
  assert.deepEqual(value, [0, 0, 0]);
});

test("an answer that is wrong in its own way gets no slip", async () => {
  const { isPass, slip } = await checkBody("prediction", "return 1.001 * dot(theta, [1, ...x]);");
  assert.deepEqual([isPass, slip], [false, undefined]);
});

test("a missing 1/n is shown on two rows, the fewest that reveal it", async () => {
  const body = "return matVec(transpose(X), subtract(matVec(X, theta), y));";
  const { shown, outcome } = await checkBody("squared-gradient", body);
  assert.equal(shown.args[1].length, 2);
  assert.deepEqual(
    outcome.value,
    shown.expected.map((slope) => 2 * slope),
  );
});

test("an arrow function passes, with helpers of its own under the helpers' names", async () => {
  const code =
    "const dot = (a, b) => sum(multiply(a, b));\nconst predict = (t, x) => dot(t, [1, ...x]) // done";
  assert.ok((await check(bench("prediction"), code)).isPass);
});

const FAULTS = {
  "a syntax error": ["function predict() {\n  const a = 1;\n  const = 2;\n}", 3, "syntax"],
  "one brace too many": ["function predict() {\n}\n}\n\n// end", 3, "syntax"],
  "an unknown name": ["function predict() {\n\n  return thetta;\n}", 3],
  "a helper's refusal": ["function predict(theta, x) {\n  return dot(theta, x);\n}", 2],
  "endless recursion": ["\nconst predict = (a, b) => 1 + predict(a, b);", 2],
  "an endless loop": [
    "function predict() {\n  for (let i = 0; i < 5; i--) sum([i]);\n}",
    2,
    "endless",
  ],
  "one outside the function": ["\n\ndo {} while (true)", 3, "endless"],
  "one that catches its stop": [
    "function predict() {\n  for (;;) try { for (;;); } catch {}\n}",
    2,
    "endless",
  ],
  "branching recursion": [
    "const f = (n) => n && f(n - 1) + f(n - 1), predict = () => f(99);",
    undefined,
    "endless",
  ],
  "a misnamed function": ["function predcit() {}", undefined, "missing"],
};
for (const [fault, [code, line, cause]] of Object.entries(FAULTS)) {
  test(`${fault} is reported${line ? " with its line" : ""}`, async () => {
    const { isPass, outcome } = await check(bench("prediction"), code);
    assert.deepEqual([isPass, outcome.problem.line, outcome.problem.cause], [false, line, cause]);
  });
}

test("a flood of printing is cut, and the answer still counts", async () => {
  const body =
    "for (const i of range(5000)) console.log(i, 'a'.repeat(i)); return dot(theta, [1, ...x]);";
  const { isPass, outcome } = await checkBody("prediction", body);
  assert.deepEqual([isPass, outcome.isFlooded, outcome.printed.length], [true, true, 40]);
});

test("a later exercise calls the reader's own earlier function, and blames the calling line", async () => {
  const own = "\n\n\nfunction squaredGradient() { throw new Error('mine'); }";
  const later = {
    ...bench("gradient-step"),
    ownVersion: ({ name }) => (name === "squaredGradient" ? own : null),
  };
  const { outcome } = await check(later, withBody(later.exercise, later.exercise.solution));
  assert.deepEqual(outcome.problem, { text: "Error: mine", line: 2 });
});

test("guarding changes no result and no line", () => {
  const programs = [
    "let n = 0; a: for (let i = 0; i < 3; i++) for (const j of [1, 2]) { if (j > 1) continue a; n++ } n",
    "let n = 0; if (n) while (n) n--; else do n++\nwhile (n < 4)\nn",
    "const f = (a) => (b) => ({ c: a + b }); f(1)(2).c",
    "class A { get b() { return 5 } *c() { for (const k in { d: 1 }) yield k } }\nnew A().b + [...new A().c()]",
    "let f; for (let i = 0; i < 2; i++) f = () => `while (true) {`; f()",
  ];
  for (const program of programs) {
    let ticks = 0;
    const source = guarded(program);
    assert.equal(runInNewContext(source, { [TICK]: () => ticks++ }), runInNewContext(program));
    assert.ok(ticks > 0 && source.split("\n").length === program.split("\n").length);
  }
});

test("solve undoes matVec, whatever the order of the rows", async () => {
  const entry = fc.integer({ min: -3, max: 3 });
  const triple = fc.tuple(entry, entry, entry);
  const undoes = (rows, x, order) => {
    const A = order.map((i) => rows[i].with(i, 10));
    return solve(A, matVec(A, x)).every((value, j) => Math.abs(value - x[j]) < 1e-12);
  };
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  await fc.assert(fc.property(fc.tuple(triple, triple, triple), triple, order, undoes), {
    seed: 1,
  });
});

test("the exported library runs, with stand-ins, and keeps a broken draft", async () => {
  const own = { "gradient-step": EXERCISES.find(({ id }) => id === "gradient-step").solution };
  const works = CATALOGUE.entries.map((entry) => ({
    ...entry,
    title: entry.id,
    passed: own[entry.id] ?? null,
    draft: entry.id === "sigmoid" ? "function sigmoid( {\n*/ unfinished" : null,
  }));
  const text = exportedLibrary(works, CATALOGUE.tools, String);
  const library = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  // The error is 1 - 3, so the step adds 0.5 * 2 * (1, 2).
  assert.deepEqual(library.gradientStep([1, 0], [[1, 2]], [3], 0.5), [2, 2]);
  assert.ok(text.includes("// */ unfinished") && !("sigmoid" in library));
});

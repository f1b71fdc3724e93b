// Times every kind of model at its usual size and with ten times the rows: tests/run.sh bench
import assert from "node:assert/strict";
import { createEngine } from "../../dist/index.js";
import { rounded } from "./timing.js";
import { dataFor, scores, twoClouds } from "./workloads.js";

function numbers(random, n, d) {
  const x = random.columns(n, d);
  const noise = random.normals(n);
  return { x, y: scores(x, random.normals(d), 1).map((mean, i) => mean + noise[i]) };
}

function positives(random, n, d) {
  const { x, y } = numbers(random, n, d);
  return { x, y: y.map((score) => Math.ceil(Math.exp(1 + score / 8))) };
}

function fiveClasses(random, n, d) {
  const y = Float64Array.from({ length: n }, (_, i) => i % 5);
  const x = random.columns(n, d).map((column, j) => column.map((z, i) => z + (j % 5 === y[i])));
  return { x, y };
}

function flags(random, n, d) {
  const { x, y } = fiveClasses(random, n, d);
  return { x: x.map((column) => column.map((value) => value > 0.5)), y };
}

function apart(random, n, d) {
  const { x, y } = twoClouds(random, n, d);
  return { x: x.map((column) => column.map((value, i) => value + 3 * y[i])), y };
}

/** Each row is a name, a model, its data, its usual rows, and the power of the rows it needs. */
const KINDS = [
  ["ols", { kind: "ols" }, numbers],
  ["ols by SVD", { kind: "ols", solver: "svd" }, numbers],
  ["ridge", { kind: "ridge" }, numbers],
  ["lasso", { kind: "lasso" }, numbers],
  ["lad", { kind: "lad" }, numbers],
  ["huber", { kind: "huber" }, numbers],
  ["student-t", { kind: "student-t" }, numbers],
  ["lwr", { kind: "lwr", tau: 3 }, numbers, 2000],
  ["nadaraya-watson", { kind: "nadaraya-watson", tau: 3 }, numbers, 2000],
  ["kernel-ridge", { kind: "kernel-ridge", kernel: "rbf" }, numbers, 200, 3],
  ["logistic", { kind: "glm", family: "binomial" }, twoClouds],
  ["logistic, separable", { kind: "glm", family: "binomial" }, apart],
  ["logistic lasso", { kind: "glm", family: "binomial", l1: 1 }, twoClouds],
  ["probit", { kind: "glm", family: "binomial", link: "probit" }, twoClouds],
  ["poisson", { kind: "glm", family: "poisson" }, positives],
  ["gamma", { kind: "glm", family: "gamma" }, positives],
  ["softmax", { kind: "softmax" }, fiveClasses],
  ["linear svm", { kind: "svm" }, twoClouds],
  ["hard margin", { kind: "svm", margin: "hard" }, apart],
  ["rbf svm", { kind: "svm", kernel: "rbf" }, twoClouds, 2000, 2],
  ["poly svm", { kind: "svm", kernel: "poly", gamma: 0.05 }, twoClouds, 1000, 2],
  ["perceptron", { kind: "perceptron" }, twoClouds],
  ["averaged perceptron", { kind: "perceptron", variant: "averaged" }, fiveClasses],
  ["voted perceptron", { kind: "perceptron", variant: "voted", epochs: 5 }, twoClouds],
  ["one-vs-rest", { kind: "one-vs-rest" }, fiveClasses],
  ["one-vs-one svm", { kind: "one-vs-one", binary: "svm" }, fiveClasses],
  ["gda", { kind: "gda" }, fiveClasses],
  ["naive-bayes", { kind: "naive-bayes" }, flags],
  ["descent", { kind: "descent" }, numbers],
];

/** A fit, and its predictions for 100 rows, where the local models do all their work. */
function measure(engine, model, make, n) {
  const { dataset, x } = dataFor(engine, { make, n, d: 20 });
  const queries = Object.fromEntries(x.map((column, j) => [`x${j}`, column.slice(0, 100)]));
  let [best, spent, fit] = [Infinity, 0];
  for (let run = 0; run < 5 && spent < 300; run++) {
    const start = performance.now();
    fit = engine.fit({ ...dataset, model });
    engine.predict(fit, queries);
    const ms = performance.now() - start;
    [best, spent] = [Math.min(best, ms), spent + ms];
  }
  // A perceptron never settles on overlapping classes.
  assert.ok(fit.status !== "iteration-limit" || model.kind === "perceptron", model.kind);
  return best;
}

const engine = await createEngine();
const table = {};
for (const [name, model, make, rows = 10_000, power = 1] of KINDS) {
  if (process.env.KINDS?.split(",").includes(name) === false) continue;
  const [usual, tenfold] = [rows, 10 * rows].map((n) => measure(engine, model, make, n));
  table[name] = {
    rows,
    ms: rounded(usual),
    "10x rows": rounded(tenfold),
    growth: rounded(tenfold / usual),
    "method needs": 10 ** power,
  };
}
console.table(table);

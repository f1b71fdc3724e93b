// Times lasso paths and their cross-validation against native glmnet: tests/run.sh bench
import assert from "node:assert/strict";
import { createEngine } from "../../dist/index.js";
import { inNativeR } from "./native-peers.js";
import { fastest, rounded } from "./timing.js";
import { dataFor, scores } from "./workloads.js";

const [ROWS, COLUMNS, TRUE_TERMS, FOLDS] = [10_000, 200, 20, 10];
const logistic = (score) => 1 / (1 + Math.exp(-score));

/** Neighbouring columns correlate at 0.5, and every tenth one matters. */
function sparseSignal(random, n, d) {
  const x = random.columns(n, d);
  for (let j = 1; j < d; j++) x[j] = x[j].map((z, i) => 0.5 * x[j - 1][i] + Math.sqrt(0.75) * z);
  const weights = random.normals(d, 0.5).map((w, j) => (j % (d / TRUE_TERMS) === 0 ? w : 0));
  return { x, signal: scores(x, weights, 0.3) };
}

// `perLambda` turns glmnet's lambda, which is on a mean loss, into our l1.
const PATHS = [
  {
    id: "W8",
    family: "gaussian",
    model: { kind: "lasso" },
    perLambda: 2 * ROWS,
    mean: (score) => score,
    respond: (random, signal) => random.normals(ROWS).map((noise, i) => signal[i] + noise),
  },
  {
    id: "W9",
    family: "binomial",
    model: { kind: "glm", family: "binomial" },
    perLambda: ROWS,
    mean: logistic,
    respond: (random, signal) =>
      Float64Array.from(random.uniforms(ROWS), (u, i) => u < logistic(signal[i])),
  },
];

/** The largest breach of a KKT condition anywhere on the path, in the units of glmnet's lambda. */
function violation({ x, y }, mean, lambdas, rows) {
  let worst = 0;
  for (const [k, [intercept, ...slopes]] of rows.entries()) {
    const fitted = new Float64Array(ROWS).fill(intercept);
    for (const [j, column] of x.entries()) {
      for (let i = 0; i < ROWS; i++) fitted[i] += slopes[j] * column[i];
    }
    const residuals = fitted.map((score, i) => y[i] - mean(score));
    for (const [j, column] of x.entries()) {
      let pull = 0;
      for (let i = 0; i < ROWS; i++) pull += (column[i] * residuals[i]) / ROWS;
      const excess = Math.abs(pull - lambdas[k] * Math.sign(slopes[j]));
      worst = Math.max(worst, slopes[j] === 0 ? excess - lambdas[k] : excess);
    }
  }
  return worst;
}

function glmnet(call, { family }, data, lambdas, thresh) {
  const fold = `foldid = (seq_along(y) - 1) %% ${FOLDS} + 1`;
  const code = `
suppressMessages(library(glmnet))
lambdas <- c(${lambdas.join(",\n")})
fit <- function() ${call}(X, y, family = "${family}", lambda = lambdas, standardize = FALSE,
  control = list(thresh = ${thresh})${call === "glmnet" ? "" : `, ${fold}`})
answer <- function(fit) ${call === "glmnet" ? "as.matrix(coef(fit))" : "fit$cvm"}`;
  return inNativeR(code, data);
}

async function measure(engine, workload, table) {
  const { id, model, perLambda, mean, respond } = workload;
  const make = (random, n, d) => {
    const { x, signal } = sparseSignal(random, n, d);
    return { x, y: respond(random, signal) };
  };
  const data = dataFor(engine, { make, n: ROWS, d: COLUMNS });
  const path = (tolerance) => engine.path({ ...data.dataset, model: { ...model, tolerance } });
  const { penalties } = path();
  const lambdas = penalties.map((l1) => l1 / perLambda);
  const breach = (rows) => violation(data, mean, lambdas, rows);

  // glmnet's default threshold, which we meet by a looser tolerance; then our default.
  for (const [stop, thresh, tolerance] of [
    ["glmnet's stop", 1e-7, 1e-4],
    ["our stop", 1e-20, undefined],
  ]) {
    const peer = await glmnet("glmnet", workload, data, lambdas, thresh);
    const width = COLUMNS + 1;
    const theirs = breach(lambdas.map((_, k) => peer.answer.slice(k * width, (k + 1) * width)));
    const ours = breach(path(tolerance).coefficients);
    assert.ok(ours <= theirs && theirs < 1e-3, `${id}: violations of ${ours} and ${theirs}`);
    const [ms, peerMs] = await fastest(() => path(tolerance), peer.run);
    peer.close();
    table[`${id}, ${stop}`] = { ms, peerMs, ours, theirs };
  }

  const folds = Array.from(data.y, (_, i) => i % FOLDS);
  // glmnet gives a fold the same lambda, which on its fewer rows is a smaller l1.
  const request = { ...data.dataset, folds, penalties: penalties.map((l1) => l1 - l1 / FOLDS) };
  const validate = (tolerance) =>
    engine.crossValidate({ ...request, model: { ...model, tolerance } });
  const peer = await glmnet("cv.glmnet", workload, data, lambdas, 1e-7);
  const [loose, tight] = [() => validate(1e-4), () => validate()];
  const gaps = loose().candidates.map(({ loss }, k) => Math.abs(loss / peer.answer[k] - 1));
  assert.ok(Math.max(...gaps) < 1e-3, `${id}: the curves differ by ${Math.max(...gaps)}`);
  const [ms, tightMs, peerMs] = await fastest(loose, tight, peer.run);
  peer.close();
  table[`${id}, ${FOLDS} folds`] = { ms, peerMs };
  table[`${id}, ${FOLDS} folds, each at its default`] = { ms: tightMs, peerMs };
}

const engine = await createEngine();
const table = {};
for (const workload of PATHS) {
  if (process.env.WORKLOADS?.split(" ").includes(workload.id) === false) continue;
  await measure(engine, workload, table);
}
for (const [name, { ms, peerMs, ours, theirs }] of Object.entries(table)) {
  table[name] = { linlab: rounded(ms), glmnet: rounded(peerMs), ratio: rounded(peerMs / ms) };
  if (ours) Object.assign(table[name], { "our KKT": rounded(ours), "its KKT": rounded(theirs) });
}
console.table(table);

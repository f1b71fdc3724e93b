// W11, logistic regression with a text column of 1,000 levels, beside scikit-learn on a sparse
// one-hot matrix; then other jobs on such a table. node tests/bench/levels.js [W11 small large]
import assert from "node:assert/strict";
import { createEngine } from "../../dist/index.js";
import { inPython } from "./native-peers.js";
import { fastest } from "./timing.js";
import { generator, scores } from "./workloads.js";

const engine = await createEngine();
const LEVELS = 1000;
const SAME_ANSWER = 1e-6;

function table(rows) {
  const random = generator(engine);
  const x = random.columns(rows, 20);
  const draw = () => Array.from(random.uniforms(rows), (u) => Math.floor(u * LEVELS));
  const named = (codes) => codes.map((k) => `level ${String(k).padStart(3, "0")}`);
  const [codes, effects, noise] = [draw(), random.normals(LEVELS, 0.5), random.normals(rows)];
  const score = scores(x, random.normals(20, Math.sqrt(4 / 20)), 0.3).map(
    (sum, i) => sum + effects[codes[i]],
  );
  const u = random.uniforms(rows);
  const yes = score.map((odds, i) => u[i] < 1 / (1 + Math.exp(-odds)));
  const count = score.map((log, i) => Math.floor(-Math.exp(1 + log / 4) * Math.log(u[i])));
  const columns = {
    ...Object.fromEntries(x.map((column, j) => [`x${j}`, column])),
    ...{ id: named(codes), site: named(draw()), yes, count },
    y: score.map((mean, i) => mean + noise[i]),
  };
  const numbers = x.map((_, j) => `x${j}`).join(" + ");
  const ask = (target, model, terms = "id") => ({
    ...{ columns, model },
    formula: `${target} ~ ${numbers} + ${terms}`,
  });
  return { x, codes, yes, columns, ask };
}

/** The solver at the loosest tolerance that gives our coefficients, if any does. */
async function scikitLearn(solver, { x, codes, yes }, wanted) {
  const code = `
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import OneHotEncoder
A = sparse.hstack([X[:, :-1], OneHotEncoder(drop="first").fit_transform(X[:, -1:])]).tocsr()
fit = lambda: LogisticRegression(C=1, solver="${solver}", tol=tol, max_iter=2000).fit(A, y)
answer = lambda model: np.r_[model.intercept_, model.coef_[0]]
for tol in 10.0 ** -np.arange(4, 13):
    if np.abs(answer(fit()) - ${JSON.stringify(wanted)}).max() <= ${SAME_ANSWER}: break`;
  const peer = await inPython(code, { x: [...x, codes], y: yes });
  const gap = Math.max(...wanted.map((value, j) => Math.abs(value - peer.answer[j])));
  return { ...peer, solver, gap };
}

const LOGISTIC = { kind: "glm", family: "binomial" };
const PENALIZED = { ...LOGISTIC, lambda: 1 };

async function besideThePeer() {
  const data = table(10_000);
  const ours = () => engine.fit(data.ask("yes", PENALIZED));
  const { status, coefficients } = ours();
  assert.equal(status, "converged");
  const peers = [];
  for (const solver of ["lbfgs", "newton-cg", "newton-cholesky"]) {
    peers.push(await scikitLearn(solver, data, coefficients));
  }
  const [own, ...times] = await fastest(ours, ...peers.map(({ run }) => run));
  for (const [k, { solver, gap, close }] of peers.entries()) {
    console.log(
      `  ${solver}: ${times[k].toFixed(1)} ms, coefficients within ${gap.toExponential(0)}`,
    );
    close();
  }
  const best = Math.min(...times.filter((_, k) => peers[k].gap <= SAME_ANSWER));
  assert.ok(Number.isFinite(best), "no solver of scikit-learn gave our answer");
  console.log(`W11: ${own.toFixed(1)} ms, ${(best / own).toFixed(2)}x scikit-learn (target 1x)`);
}

function otherJobs(rows) {
  const { ask, columns } = table(rows);
  const fit =
    (...request) =>
    () =>
      engine.fit(ask(...request));
  const [ols, ridge] = [{ kind: "ols" }, { kind: "ridge", standardize: true }];
  const fitted = fit("y", ols)();
  const jobs = {
    "logistic, lambda 1": fit("yes", PENALIZED),
    "logistic, lambda 1, standardized": fit("yes", { ...PENALIZED, standardize: true }),
    "logistic, no penalty": fit("yes", LOGISTIC),
    Poisson: fit("count", { kind: "glm", family: "poisson" }),
    "least squares": fit("y", ols),
    ridge: fit("y", ridge),
    "ridge path": () => engine.path(ask("y", ridge)),
    intervals: () => engine.predict(fitted, columns, { interval: "mean" }),
    influence: () => engine.influence(fitted, columns),
    "10 folds of logistic": () => engine.crossValidate({ ...ask("yes", PENALIZED), folds: 10 }),
    "two factors, least squares": fit("y", ols, "id + site"),
    "two factors, logistic, lambda 1": fit("yes", PENALIZED, "id + site"),
    "two factors, logistic, no penalty": fit("yes", LOGISTIC, "id + site"),
  };
  for (const [name, job] of Object.entries(jobs)) {
    let [best, spent, status] = [Infinity, 0, undefined];
    while (spent < 500) {
      const start = performance.now();
      ({ status = "" } = job());
      best = Math.min(best, performance.now() - start);
      spent += performance.now() - start;
    }
    console.log(`${rows} rows, ${name}: ${best.toFixed(0)} ms ${status}`);
  }
}

const parts = {
  W11: besideThePeer,
  small: () => otherJobs(10_000),
  large: () => otherJobs(100_000),
};
const chosen = process.argv.slice(2);
for (const name of chosen.length > 0 ? chosen : Object.keys(parts)) await parts[name]();

// Times the native library against scikit-learn's fastest solver that reaches the same answer.
import assert from "node:assert/strict";
import { createEngine } from "../../dist/index.js";
import { agree } from "./agreement.js";
import { inProcess, inPython } from "./native-peers.js";
import { fastest, rounded } from "./timing.js";
import { chosen, dataFor, WORKLOADS } from "./workloads.js";

const iterative = (call) =>
  ["lbfgs", "newton-cholesky", "newton-cg"].map((solver) => call.replace("SOLVER", `"${solver}"`));
const LOGISTIC = iterative("LogisticRegression(C=np.inf, solver=SOLVER, tol=tol, max_iter=200)");
const SOLVERS = {
  W1: ["LinearRegression()", 'Ridge(0, solver="cholesky")', 'Ridge(0, solver="lsqr", tol=tol)'],
  W2: LOGISTIC,
  W2b: LOGISTIC,
  W3: iterative("PoissonRegressor(alpha=0, solver=SOLVER, tol=tol)").slice(0, 2),
  W4: iterative("LogisticRegression(C=1, solver=SOLVER, tol=tol)"),
  W5: ["SVC(C=1, gamma=0.1, tol=1e-3)"],
};

/** Each solver gets the loosest tolerance at which it agrees with us. */
const python = (solver, tolerance) => `
import warnings
warnings.simplefilter("ignore")
from sklearn.linear_model import *
from sklearn.svm import SVC
from sklearn import set_config
set_config(assume_finite=True)  # Our table was checked when it was made.
tol = ${tolerance}
fit = lambda: ${solver}.fit(X, y)
def answer(model):
    if isinstance(model, SVC): return model.predict(X)
    return np.column_stack([np.atleast_1d(model.intercept_), np.atleast_2d(model.coef_)])`;

async function agreeingPeer(workload, data, solver, wanted) {
  for (const tolerance of [1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-10]) {
    const peer = await inPython(python(solver, tolerance), data);
    if (agree(workload, wanted, peer.answer)) return [{ ...peer, solver, tolerance }];
    peer.close();
  }
  return [];
}

async function measure(workload) {
  const { id, n, d } = workload;
  const data = dataFor(await createEngine(), workload);
  const native = (...tolerance) =>
    inProcess("build/native/linlab_bench", [id, n, d, ...tolerance], [...data.x, data.y]);
  const ours = await native();
  // By default we go on to the last digit, and the peer stops at the sixth.
  const early = workload.model.kind === "glm" ? [await native(1e-4)] : [];
  assert.ok(early.every(({ answer }) => agree(workload, ours.answer, answer)));
  const peers = [];
  for (const solver of SOLVERS[id]) {
    peers.push(...(await agreeingPeer(workload, data, solver, ours.answer)));
  }
  assert.ok(peers.length > 0, `${id}: no solver agrees`);
  const all = [ours, ...peers, ...early];
  const [ms, ...times] = await fastest(...all.map(({ run }) => run));
  for (const { close } of all) close();
  const [earlyMs] = times.splice(peers.length);
  const peerMs = Math.min(...times);
  const { solver, tolerance } = peers[times.indexOf(peerMs)];
  const figures = { linlab: rounded(ms), peer: rounded(peerMs), ratio: rounded(peerMs / ms) };
  if (earlyMs) figures["at 1e-4"] = rounded(peerMs / earlyMs);
  return { ...figures, target: 2, solver: solver.replace("tol=tol", `tol=${tolerance}`) };
}

const table = {};
for (const workload of chosen(WORKLOADS).filter(({ id }) => id in SOLVERS)) {
  table[workload.id.replace("W", "N")] = await measure(workload);
}
console.table(table);

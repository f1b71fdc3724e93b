// Times the linear SVM against native LinearSVC, and on awkward data: tests/run.sh bench
import assert from "node:assert/strict";
import { createEngine } from "../../dist/index.js";
import { inPython } from "./native-peers.js";
import { fastest, rounded } from "./timing.js";
import { dataFor, scores, twoClouds } from "./workloads.js";

const engine = await createEngine();
const W10 = { make: twoClouds, n: 100_000, d: 20 };

function solver({ dataset }, C = 1) {
  return () => engine.fit({ ...dataset, model: { kind: "svm", C } });
}

function objective({ x, y }, [intercept, ...w]) {
  const slacks = scores(x, w, intercept).map((f, i) => Math.max(0, 1 - (y[i] ? f : -f)));
  return Math.hypot(...w) ** 2 / 2 + slacks.reduce((sum, slack) => sum + slack);
}

const data = dataFor(engine, W10);
const solve = solver(data);
const least = objective(data, solve().coefficients);

/** At the fewest passes that bring its objective within a ten-thousandth of ours. */
async function nearestPeer() {
  for (const passes of [50, 100, 200, 300, 400, 500, 700, 1000, 2000]) {
    // liblinear penalizes its intercept, which is near 0 here.
    const code = `
import warnings
from sklearn.svm import LinearSVC
warnings.simplefilter("ignore")
def fit(): return LinearSVC(loss="hinge", C=1, max_iter=${passes}, random_state=1).fit(X, y)
def answer(fit): return np.append(fit.intercept_, fit.coef_)`;
    const peer = await inPython(code, data);
    const excess = objective(data, peer.answer) / least - 1;
    assert.ok(excess >= 0, "LinearSVC found a lower objective");
    if (excess < 1e-4) return { peer, passes, excess };
    peer.close();
  }
  assert.fail("LinearSVC never came near our objective");
}

const { peer, passes, excess } = await nearestPeer();
const [ms, peerMs] = await fastest(solve, peer.run);
peer.close();
console.table({
  W10: {
    linlab: rounded(ms),
    LinearSVC: rounded(peerMs),
    ratio: rounded(peerMs / ms),
    "its passes": passes,
    "its excess objective": rounded(excess),
  },
});

/** W10 with each cell changed. */
function changed(change) {
  const make = (random, n, d) => {
    const { x, y } = twoClouds(random, n, d);
    return { x: x.map((column, j) => column.map((value) => change(value, j))), y };
  };
  return { ...W10, make };
}

function rarePositives(random, n, d) {
  const y = Float64Array.from({ length: n }, (_, i) => i % 100 === 0);
  return { x: random.columns(n, d).map((column) => column.map((z, i) => z + 0.6 * y[i])), y };
}

const table = {};
for (const [name, workload, C] of [
  ["C = 1e6", W10, 1e6],
  ["C = 1e-6", W10, 1e-6],
  ["scales from 0.001 to 1e6", changed((value, j) => value * 10 ** (j / 2.1 - 3))],
  ["1% positive", { ...W10, make: rarePositives }],
  ["repeated rows", { ...changed(Math.round), d: 4 }],
  ["1,000 x 2,000", { ...W10, n: 1000, d: 2000 }],
]) {
  const run = solver(dataFor(engine, workload), C);
  const start = performance.now();
  const { status, iterations, dualityGap, objective } = run();
  const elapsed = performance.now() - start;
  assert.equal(status, "converged", name);
  table[name] = { ms: rounded(elapsed), steps: iterations, gap: rounded(dualityGap / objective) };
}
console.table(table);

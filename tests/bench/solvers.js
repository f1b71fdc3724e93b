// Times the public calls against the peers that also run in a browser: tests/run.sh bench
import assert from "node:assert/strict";
import { cpus } from "node:os";
import { createEngine } from "../../dist/index.js";
import { agree } from "./agreement.js";
import { inLibsvm, inR } from "./peers.js";
import { fastest, rounded } from "./timing.js";
import { chosen, dataFor, WORKLOADS } from "./workloads.js";

function solver(engine, { model, grid }, { dataset }) {
  return () => {
    const fit = engine.fit({ ...dataset, model });
    return { fit, lattice: grid && engine.grid(fit, grid) };
  };
}

/** R stops at a relative change in deviance of 1e-8, and our tolerance is the root of that. */
function looseSolver(engine, workload, data, peer) {
  const solve = solver(engine, { model: { ...workload.model, tolerance: 1e-4 } }, data);
  const { fit } = solve();
  assert.ok(fit.gradientNorm / workload.n <= 1e-8);
  assert.ok(agree(workload, fit.coefficients, peer.answer), workload.id);
  return solve;
}

async function measure(workload) {
  const { id, n, model, target } = workload;
  const engine = await createEngine();
  const data = dataFor(engine, workload);
  const solve = solver(engine, workload, data);
  const { fit, lattice } = solve();
  const heap = engine.info().heapBytes / data.bytes.length;
  assert.equal(fit.status, "converged");

  const isSvm = model.kind === "svm";
  const points = lattice?.ys.flatMap((y) => lattice.xs.map((x) => [x, y]));
  const peer = await (isSvm ? inLibsvm : inR)(workload, data, points);
  const labels = () => (lattice ?? engine.predict(fit, data.dataset.columns)).values;
  assert.ok(agree(workload, isSvm ? labels() : fit.coefficients.flat(), peer.answer), id);

  const isLarge = n === 100_000;
  const tenth = isLarge
    ? [solver(engine, workload, dataFor(engine, { ...workload, n: n / 10 }))]
    : [];
  const loose = model.kind === "glm" ? [looseSolver(engine, workload, data, peer)] : [];
  const [ms, peerBatch, ...more] = await fastest(solve, peer.run, ...loose, ...tenth);
  peer.close?.();
  const peerMs = peerBatch / peer.repeats;
  const row = { linlab: ms, peer: peerMs, ratio: peerMs / ms, target };
  if (loose.length > 0) Object.assign(row, { "R's stop": more[0], "its ratio": peerMs / more[0] });
  if (isLarge) Object.assign(row, { "heap / data": heap, "10x rows": ms / more.at(-1) });
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, rounded(value)]));
}

const table = {};
for (const workload of chosen(WORKLOADS)) {
  table[workload.id] = await measure(workload);
}
console.log(`${cpus()[0].model}, Node ${process.version}; times in milliseconds`);
console.table(table);

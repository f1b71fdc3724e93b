// Times the public calls against the peers and the native build: tests/run.sh bench
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { createEngine } from "../../dist/index.js";
import { inLibsvm, inR } from "./peers.js";
import { fastest } from "./timing.js";
import { dataFor, WORKLOADS } from "./workloads.js";

const rounded = (value) => Number(value.toPrecision(3));

function solver(engine, { model, grid }, { dataset }) {
  return () => {
    const fit = engine.fit({ ...dataset, model });
    return { fit, lattice: grid && engine.grid(fit, grid) };
  };
}

/** Labels agree on all but points at the boundary, and coefficients to the peer's tolerance. */
function requireAgreement({ id, model }, ours, theirs) {
  const gaps = Array.from(ours, (value, i) => Math.abs(value - theirs[i]));
  if (model.kind === "svm") assert.ok(gaps.filter(Boolean).length < 0.002 * gaps.length, id);
  else
    assert.ok(
      Math.max(...gaps) < (model.kind === "softmax" ? 5e-3 : 1e-6),
      `${id}: ${Math.max(...gaps)}`,
    );
}

/** R stops at a relative change in deviance of 1e-8, and our tolerance is the root of that. */
function looseSolver(engine, workload, data, peer) {
  const solve = solver(engine, { model: { ...workload.model, tolerance: 1e-4 } }, data);
  const { fit } = solve();
  assert.ok(fit.gradientNorm / workload.n <= 1e-8);
  requireAgreement(workload, fit.coefficients, peer.answer);
  return solve;
}

async function measure(workload) {
  const { id, n, d, model, target } = workload;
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
  requireAgreement(workload, isSvm ? labels() : fit.coefficients.flat(), peer.answer);

  const isLarge = n === 100_000;
  const tenth = isLarge
    ? [solver(engine, workload, dataFor(engine, { ...workload, n: n / 10 }))]
    : [];
  const loose = model.kind === "glm" ? [looseSolver(engine, workload, data, peer)] : [];
  const [ms, peerBatch, ...more] = await fastest(solve, peer.run, ...loose, ...tenth);
  peer.close?.();
  const peerMs = peerBatch / peer.repeats;
  const native = execFileSync("build/native/linlab_bench", [id, n, d], { input: data.bytes });
  const row = { linlab: ms, peer: peerMs, ratio: peerMs / ms, target, native: Number(native) };
  if (loose.length > 0) Object.assign(row, { "R's stop": more[0], "its ratio": peerMs / more[0] });
  if (isLarge) Object.assign(row, { "heap / data": heap, "10x rows": ms / more.at(-1) });
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name, rounded(value)]));
}

const table = {};
for (const workload of WORKLOADS) {
  if (process.env.WORKLOADS?.split(" ").includes(workload.id) === false) continue;
  table[workload.id] = await measure(workload);
}
console.log(`${cpus()[0].model}, Node ${process.version}; times in milliseconds`);
console.table(table);

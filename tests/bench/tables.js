// Times readTable on a clean file, and its refusal of one past the limit: node tests/bench/tables.js
import assert from "node:assert/strict";
import { readTable } from "../../dist/index.js";

function csv(rows, columns, cell) {
  const line = (spell) => `${Array.from({ length: columns }, (_, j) => spell(j)).join(",")}\n`;
  const block = Array.from({ length: 1000 }, (_, i) => line((j) => cell(i * columns + j))).join("");
  return Buffer.from(line((j) => `x${j}`) + block.repeat(rows / 1000));
}

async function report(name, work) {
  const seconds = [];
  for (let run = 0; run < 3; run++) {
    const start = process.cpuUsage();
    await work();
    seconds.push(process.cpuUsage(start).user / 1e6);
  }
  console.log(`${name}: ${seconds.map((time) => time.toFixed(2)).join(", ")} s of processor time`);
}

const past = csv(1_001_000, 20, (k) => k % 7);
await report("refusing 20.02 million cells", () =>
  assert.rejects(readTable(past), { code: "too-large" }),
);
const clean = csv(100_000, 50, (k) => (100 * Math.sin(k)).toFixed(4));
await report("reading 100,000 x 50", () => readTable(clean));

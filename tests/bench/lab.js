// The lab's worker on large tables, in seconds of processor time: node tests/bench/lab.js
import { firstPlan } from "../../web/lab/suggestion.ts";
import { open, rowsOf } from "../lab/support.js";

function tableOf(rows, width) {
  const line = (i) => {
    const xs = rowsOf(width, (j) => Math.round(999 * Math.sin((i + 1) * Math.sqrt(j + 2))) / 10);
    return `${xs},${xs.reduce((sum, x) => sum + x, 50 * Math.sin(i * i)).toFixed(1)}`;
  };
  return [`${rowsOf(width, (j) => `x${j}`)},y`, ...rowsOf(rows, line)].join("\n");
}

async function timed(work) {
  const start = process.threadCpuUsage();
  const result = await work();
  const { user, system } = process.threadCpuUsage(start);
  return [`${((user + system) / 1e6).toFixed(1)} s`, result];
}

for (const [rows, width] of [
  [100_000, 10],
  [100_000, 50],
  [1_000_000, 10],
]) {
  const text = tableOf(rows, width);
  const [reading, lab] = await timed(() => open(text));
  const { candidates, validation } = firstPlan(lab.overview);
  const [first] = await timed(() => lab.analyse(candidates[0], { validation }));
  const [rest] = await timed(() => {
    lab.inspect(candidates[0], { validation });
    lab.compare(candidates, { validation });
  });
  console.log(`| ${rows.toLocaleString("en")} × ${width} | ${reading} | ${first} | ${rest} |`);
}

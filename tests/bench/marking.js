// How long `linlab mark` takes over a zip of 500 hand-ins, from its start to the written gradebook.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { studentsCopy } from "../../web/teach/activity/format.ts";
import { privateFile } from "../../web/teach/marking/private-file.ts";
import { READY } from "../../web/teach/ready/index.ts";

const STUDENTS = 500;
const FOLDER = "build/bench-marking";
/** A busy machine stretches the elapsed time, but hardly the processor's. */
const REPORT_TIME =
  'data:text/javascript,process.on("exit", () => console.log(JSON.stringify(process.cpuUsage())))';

/** Every student moves every figure to a place of their own, so no work is shared between them. */
const MOVES = {
  "supervised-learning": (u) => ({ line: [50 + u, 0.13] }),
  "log-odds": (u) => ({ line: [u, 0] }),
  "max-margin": (u) => ({ line: [-u, 1, 1] }),
};

function handIn(assignment, i) {
  const u = i / STUDENTS;
  const work = assignment.steps.map(({ id, lesson, question }) => {
    const state = question.kind === "goal" ? MOVES[lesson](u) : null;
    const answer = question.kind === "text" ? "Some words. ".repeat(40) : String(u);
    return [id, { state, answer, revealed: false }];
  });
  const student = { name: `Student ${i}`, id: `2026${i}` };
  return JSON.stringify({ ...studentsCopy(assignment), student, work: Object.fromEntries(work) });
}

mkdirSync(FOLDER, { recursive: true });
const [key, zip, out] = ["key.json", "class.zip", "grades.csv"].map((name) => `${FOLDER}/${name}`);
for (const [name, make] of Object.entries(READY)) {
  const assignment = make("en");
  const files = Array.from({ length: STUDENTS }, (_, i) => [
    `student_${i}_${i}_work.json`,
    strToU8(handIn(assignment, i)),
  ]);
  writeFileSync(key, privateFile(assignment));
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  const start = performance.now();
  const command = ["--import", REPORT_TIME, "dist/cli.js", "mark", key, zip, "--out", out];
  const { user, system } = JSON.parse(execFileSync(process.execPath, command, { stdio: "pipe" }));
  const seconds = (performance.now() - start) / 1000;
  const rows = readFileSync(out, "utf8").trim().split("\n").length - 1;
  const busy = ((user + system) / 1e6).toFixed(1);
  console.log(
    `${name}: ${rows} hand-ins marked in ${seconds.toFixed(1)} s (processor time ${busy} s)`,
  );
}

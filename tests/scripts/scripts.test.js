// The lab's exported scripts, run by real Python and R, must predict what the lab predicts.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { createEngine } from "linlab";
import Papa from "papaparse";
import { Session } from "../../web/lab/worker/session.ts";
import { assertClose } from "../api/support.js";

const engine = await createEngine();
const COMMANDS = { python: "fit.py", Rscript: "fit.R" };
const ODD_NAME = '剂量 "); quit() \\ #';

/** Deterministic and irregular, with a column for each kind of target. */
const rows = Array.from({ length: 90 }, (_, i) => {
  const wave = (k) => Math.sin(k * (i + 1) ** 1.5);
  const [a, b] = [2 * wave(1), 5 + 3 * wave(2)];
  const real = 3 + a + 0.3 * b + wave(3) ** 3;
  return {
    ...{ a, real, [ODD_NAME]: b, group: "pqr"[i % 3], weight: 1 + (i % 4), exposure: wave(4) / 5 },
    count: Math.round(Math.exp(0.5 + 0.4 * a + wave(5))),
    binary: a + 2 * wave(6) > 0 ? "yes" : "no",
    separable: a + b > 5 ? "yes" : "no",
    kind: ["low", "middle", "high"][Math.round(1 + 0.35 * a + 0.7 * wave(7))],
    bit: Number(a > 0),
  };
});
const session = new Session(engine, async () => {});
await session.open({
  reading: { name: "data.csv", types: [] },
  bytes: Buffer.from(Papa.unparse(rows)),
});

const NUMERIC = ["a", ODD_NAME];
const CASES = [
  ["real", { kind: "ols", weights: "weight" }, [...NUMERIC, "group"]],
  ["real", { kind: "ols", degree: 3, intercept: false }, ["a"]],
  ["real", { kind: "ridge", lambda: 5, standardize: true, weights: "weight" }],
  ["real", { kind: "lad" }],
  ["real", { kind: "huber" }],
  ["real", { kind: "huber", scale: "fixed", delta: 0.3 }],
  ["real", { kind: "student-t" }],
  ["real", { kind: "lwr", standardize: true }],
  ["real", { kind: "nadaraya-watson", tau: 0.7 }],
  ["real", { kind: "glm", family: "gamma", link: "log" }],
  ["count", { kind: "glm", family: "poisson", offset: "exposure", dispersion: "estimated" }],
  ["count", { kind: "glm", family: "poisson", lambda: 3 }],
  ["binary", { kind: "glm", family: "binomial" }, [...NUMERIC, "group"]],
  ["binary", { kind: "glm", family: "binomial", link: "probit", weights: "weight" }],
  ["binary", { kind: "softmax", lambda: 2 }],
  ["kind", { kind: "softmax", lambda: 1, standardize: true }],
  ["kind", { kind: "softmax" }],
  ["binary", { kind: "svm" }],
  ["binary", { kind: "svm", kernel: "rbf", C: 3 }],
  ["binary", { kind: "svm", kernel: "poly", standardize: true }],
  ["separable", { kind: "svm", margin: "hard" }],
  ["binary", { kind: "perceptron", epochs: 7 }],
  ["binary", { kind: "perceptron", variant: "voted", epochs: 7 }],
  ["kind", { kind: "perceptron", variant: "averaged", epochs: 7 }],
  ["kind", { kind: "one-vs-rest", lambda: 1 }],
  ["kind", { kind: "one-vs-one", binary: "svm" }],
  ["kind", { kind: "gda" }],
  ["kind", { kind: "gda", sharedCovariance: false }],
  ["binary", { kind: "naive-bayes" }, ["bit"]],
];

/** Each script prints what is natural for its model: means, probabilities or scores. */
function expectedOf(fit, { kind }) {
  const first = Object.keys(rows[0]).map((name) => [
    name,
    rows.slice(0, 5).map((row) => row[name]),
  ]);
  const { values, scores, probabilities } = engine.predict(fit, Object.fromEntries(first));
  if (["softmax", "gda", "naive-bayes"].includes(kind)) return probabilities;
  return kind !== "glm" && fit.classes ? scores : values;
}

for (const [k, [target, model, features = NUMERIC]] of CASES.entries()) {
  test(`${target} by ${JSON.stringify(model)}`, async () => {
    const candidate = { features, model, optimizer: { method: "exact" } };
    const plan = { target, validation: "none", candidates: [candidate] };
    const { zip } = await session.scripts(plan, candidate);
    const folder = `build/scripts/${k}`;
    mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of Object.entries(unzipSync(await zip.bytes()))) {
      writeFileSync(`${folder}/${name}`, bytes);
    }
    const expected = expectedOf((await session.fitted(plan, candidate)).fit, model);
    // libsvm keeps its kernel in single precision.
    const tolerance = [model.kind, model.binary].includes("svm") ? 1e-3 : 1e-6;
    for (const [program, script] of Object.entries(COMMANDS)) {
      const options = { cwd: folder, encoding: "utf8", stdio: "pipe" };
      const printed = execFileSync(`${process.env.PEERS}/${program}`, [script], options);
      const [, numbers] = /first predictions:(.*)/.exec(printed) ?? assert.fail(printed);
      assertClose(numbers.trim().split(/\s+/).map(Number), expected, tolerance);
    }
  });
}

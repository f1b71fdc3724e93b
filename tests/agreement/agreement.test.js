import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose } from "../api/support.js";

const engine = await createEngine();
const seed = 7;
const printed = execFileSync("build/native/linlab_fingerprint", { encoding: "utf8" });
const native = printed.trim().split("\n").map(JSON.parse);

const FITS = {
  ols: ["house", { kind: "ols" }],
  logistic: ["blobs", { kind: "glm", family: "binomial" }],
  poisson: ["visits", { kind: "glm", family: "poisson" }],
  softmax: ["triad", { kind: "softmax" }],
  perceptron: ["blobs", { kind: "perceptron", order: "shuffled", seed, maxIterations: 1000 }],
  svm: ["rings", { kind: "svm", kernel: "rbf", gamma: 1, C: 10 }],
};

test("the native build printed every sample and fit", () => assert.equal(native.length, 20));

for (const [name, wanted] of native) {
  test(`native and WebAssembly agree on ${name}`, () => {
    const [recipe, model] = FITS[name] ?? [name];
    const sample = engine.sample(recipe, { seed });
    if (!model) return assertClose(Object.values(sample.columns).flat(), wanted, 1e-12);
    const fit = engine.fit({ ...sample, model });
    if (name === "svm") assertClose(fit.margins, wanted, 1e-6);
    else assertClose(fit.coefficients.flat(), wanted, 1e-10);
  });
}

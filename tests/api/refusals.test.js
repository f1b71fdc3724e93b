import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { createEngine, LinlabError } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const GOOD = { x: [0, 1, 2], y: [1, 2, 2] };
const fit = (columns, model = {}, features = ["x"]) =>
  engine.fit({
    columns: { ...GOOD, ...columns },
    target: "y",
    features,
    model: { kind: "ols", ...model },
  });
const assertWorks = () => assertClose(fit({}).coefficients, [7 / 6, 0.5]);
const counting = (length) => Array.from({ length }, (_, i) => i);

const CASES = [
  ["no-rows", /no rows/, () => fit({ x: [], y: [] })],
  ["no-rows", /"x".*missing/, () => fit({ x: [null, null, null] })],
  ["ragged-columns", /"x".*2 rows/, () => fit({ x: [1, 2] })],
  ["not-finite", /"x", row 2/, () => fit({ x: [1, Infinity, 2] })],
  ["mixed-column", /"x", row 3/, () => fit({ x: [1, 2, "three"] })],
  ["unknown-column", /"toString"/, () => fit({}, {}, ["toString"])],
  ["one-class", /"y"/, () => fit({ y: [1, 1, 1] }, { kind: "svm" })],
  ["one-class", /"y"/, () => fit({ y: [1, 1, 1] }, { kind: "softmax" })],
  [
    "invalid-target",
    /"y", row 3/,
    () => fit({ y: [null, 1, -1] }, { kind: "glm", family: "poisson" }),
  ],
  ["negative-weight", /"w", row 2/, () => fit({ w: [1, -1, 1] }, { weights: "w" })],
  ["invalid-option", /"kind"/, () => fit({}, { kind: "forest" })],
  ["invalid-option", /"lamda"/, () => fit({}, { kind: "ridge", lamda: 1 })],
  ["invalid-option", /"lambda"/, () => fit({}, { kind: "ridge", lambda: -1 })],
  [
    "too-large",
    /2,000 columns/,
    () => fit({ x: counting(2500).map(String), y: counting(2500) }, { kind: "lad" }),
  ],
  [
    "too-large",
    /20,000/,
    () =>
      fit(
        { x: counting(20_001), y: counting(20_001).map((i) => i % 2) },
        { kind: "svm", kernel: "rbf" },
      ),
  ],
];

for (const [code, mention, action] of CASES) {
  test(`${code} mentions ${mention}, and the next fit works`, () => {
    assert.throws(action, refusal(code, mention));
    assertWorks();
  });
}

test("ten thousand fits do not grow the heap", async () => {
  // 10,000 leaked copies of this design would need 48 MB.
  const fresh = await createEngine();
  const blobs = fresh.sample("blobs");
  const models = [{ kind: "ols" }, { kind: "glm", family: "binomial" }, { kind: "gda" }];
  const before = fresh.info().heapBytes;
  for (let i = 0; i < 10_000; i++) fresh.fit({ ...blobs, model: models[i % 3] });
  assert.equal(fresh.info().heapBytes, before);
});

test("100,000 refusals from inside the engine leave it working", () => {
  const before = engine.info().heapBytes;
  const bad = () => fit({ y: [1, -1, 2] }, { kind: "glm", family: "poisson" });
  for (let i = 0; i < 100_000; i++) assert.throws(bad, LinlabError);
  assert.equal(engine.info().heapBytes, before);
  assertWorks();
});

const MODELS = [
  ...["ols", "ridge", "lad", "huber", "student-t", "lwr", "nadaraya-watson", "softmax", "svm"],
  ...["perceptron", "one-vs-rest", "one-vs-one", "gda", "naive-bayes"],
]
  .map((kind) => ({ kind }))
  .concat(["normal", "qr", "svd"].map((solver) => ({ kind: "ols", solver })))
  .concat(["gaussian", "binomial", "poisson", "gamma"].map((family) => ({ kind: "glm", family })))
  .concat({ kind: "svm", kernel: "rbf" }, { kind: "svm", margin: "hard" });

function holdsNaN(value) {
  return typeof value === "object"
    ? Object.values(value ?? {}).some(holdsNaN)
    : Number.isNaN(value);
}

for (const model of MODELS) {
  test(`${JSON.stringify(model)} refuses a degenerate table or fits it with no NaN`, async () => {
    const cell = fc.constantFrom(0, 0, 1, 1, 2, -1, 0.5, 1e-9, 1e9);
    const rows = fc.array(fc.tuple(cell, cell, fc.constantFrom(0, 1, 1, 2)), {
      minLength: 1,
      maxLength: 6,
    });
    const holds = fc.property(rows, (table) => {
      const [x, z, y] = [0, 1, 2].map((j) => table.map((row) => row[j]));
      try {
        const made = fit({ x, z, y }, model, ["x", "z"]);
        return !holdsNaN([made, engine.predict(made, { x, z })]);
      } catch (error) {
        return error instanceof LinlabError;
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 150 });
  });
}

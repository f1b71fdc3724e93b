import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import { firstPlan, retargeted } from "../../web/lab/suggestion.ts";
import { packLabFile, unpackLabFile } from "../../web/lab/worker/lab-file.ts";
import { assertClose } from "../api/support.js";
import { workbook } from "../api/workbook.js";
import { correctDigits, NIST_SETS } from "../nist/sets.js";
import { engine, open } from "./support.js";

async function reopened(file) {
  const { source, plan } = await unpackLabFile(engine, file);
  const lab = await open(source);
  return { ...lab, plan, analyses: plan.candidates.map((model) => lab.analyse(model, plan)) };
}

function format1(data, target, models, reading = {}) {
  const candidates = models.map(([features, model]) => ({
    features,
    model,
    optimizer: { method: "exact" },
  }));
  const manifest = {
    version: 1,
    reading: { name: "old.csv", types: [], ...reading },
    plan: { target, validation: "none", candidates },
  };
  const bytes = typeof data === "string" ? strToU8(data) : data;
  return zipSync({ "lab.json": strToU8(JSON.stringify(manifest)), data: bytes });
}

test("a lab file holds the models of every target", async () => {
  const bytes = strToU8("x,z,y\n1,2,3.5\n2,1,5\n3,5,4");
  const reading = { name: "data.csv", types: [] };
  const { overview } = await open({ reading, bytes });
  const plan = {
    ...retargeted(firstPlan(overview), overview, "z"),
    leftOut: [1],
    typed: [["x", 2]],
  };
  const file = await packLabFile({ version: 2, reading, plan }, bytes).bytes();
  assert.deepEqual(
    plan.candidates.map(({ target }) => target),
    ["y", "z"],
  );
  assert.deepEqual(await unpackLabFile(engine, file), { source: { reading, bytes }, plan });
  await assert.rejects(unpackLabFile(engine, file.slice(0, 60)), { code: "damaged-lab-file" });
  for (const model of [{ kind: "forest" }, { kind: "glm", family: "beta" }]) {
    await assert.rejects(reopened(format1(bytes, "y", [[["x"], model]])), {
      code: "damaged-lab-file",
    });
  }
});

for (const version of [1, 2]) {
  test(`the stored lab file of format ${version} opens`, async () => {
    const { analyses } = await reopened(readFileSync(`tests/fixtures/lab-v${version}.linlab`));
    // Sxy = 10 and Sxx = 5, so a penalty of 5 halves the slope of 2.
    assertClose(
      analyses.slice(0, 2).map(({ coefficients }) => coefficients.estimates[0]),
      [
        [1, 2],
        [2.5, 1],
      ],
      1e-5,
    );
  });
}

test("format 1 keeps its powers, offset, weights and lack of an intercept", async () => {
  const columns = { "x 1": [1, 2, 3, 4, 5], w: [1, 2, 1, 2, 3], y: [1, 3, 2, 7, 9] };
  const text = ["x 1,w,y", ...columns.y.map((y, i) => [i + 1, columns.w[i], y])].join("\n");
  const models = [
    [["x 1"], { kind: "ridge", degree: 3, weights: "w", intercept: false }],
    [["x 1"], { kind: "glm", family: "poisson", offset: "w" }],
    [[], { kind: "lad" }],
  ];
  const { analyses } = await reopened(format1(text, "y", models));
  for (const [k, [features, model]] of models.entries()) {
    const { coefficients } = engine.fit({ columns, target: "y", features, model });
    assertClose(analyses[k].coefficients.estimates[0], coefficients, 1e-9);
  }
});

test("format 1 gets the table that its models were made on", async () => {
  const text = `day,code,answer,mass,y
01/02/2024,007,Yes,5 kg,1
01/02/2024,010,yes,5 kg,2
03/02/2024,012,No,7 kg,3
03/02/2024,020,No,7 kg,4
03/02/2024,049,Total,7 kg,10`;
  const models = ["day", "code", "answer", "mass"].map((name) => [[name], { kind: "ols" }]);
  const { analyses } = await reopened(format1(text, "y", models));
  assert.deepEqual(
    analyses.map(({ rows, coefficients }) => [rows, ...coefficients.terms.slice(1)]),
    [
      [5, "day=03/02/2024"],
      [5, "code"],
      [5, "answer=Total", "answer=Yes", "answer=yes"],
      [5, "mass=7 kg"],
    ],
  );
});

test("format 1 keeps the hidden sheet that its models were made on", async () => {
  const sheet = (slope) => [["x", "y"], ...[0, 1, 2].map((x) => [x, slope * x])];
  const book = workbook({ Old: { state: "hidden", rows: sheet(2) }, New: sheet(5) });
  const reading = { name: "book.xlsx", encoding: "utf-8" };
  const { analyses } = await reopened(format1(book, "y", [[["x"], { kind: "ols" }]], reading));
  assertClose(analyses[0].coefficients.estimates[0], [0, 2]);
});

test("NIST's sets keep their 13 digits through the lab", async () => {
  for (const { name, data, target, features, model, coefficients } of NIST_SETS) {
    const { analyses } = await reopened(format1(data, target, [[features, model]]));
    assert.ok(correctDigits(analyses[0].coefficients.estimates[0], coefficients) >= 13, name);
  }
});

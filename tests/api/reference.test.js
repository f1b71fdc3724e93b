import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { createEngine, readTable } from "linlab";
import { correctDigits, NIST_SETS } from "../nist/sets.js";

const engine = await createEngine();

test("all eleven of NIST's sets are here", () => assert.equal(NIST_SETS.length, 11));

for (const { name, data, coefficients, ...request } of NIST_SETS) {
  test(`NIST's ${name} to 13 digits`, async () => {
    const fit = engine.fit({ columns: (await readTable(data)).columns, ...request });
    assert.equal(fit.coefficients.length, coefficients.length);
    const digits = correctDigits(fit.coefficients, coefficients);
    assert.ok(digits >= 13, `${digits} digits`);
  });
}

const CHECKER = "../shared/tools/check-reference.mjs";
const skip = !existsSync(CHECKER) && "the wider suite is not beside this checkout";

test("the results of R, statsmodels and scikit-learn", { skip }, () => {
  const run = spawnSync(process.execPath, [CHECKER, "--digits", "13"], { encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
  assert.match(run.stdout, /ok +nist-longley/);
});

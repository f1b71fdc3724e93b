import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { test } from "node:test";

const CHECKER = "../shared/tools/check-reference.mjs";
const skip = !existsSync(CHECKER) && "the reference results are not beside this checkout";

test("NIST to 13 digits, and the results of R, statsmodels and scikit-learn", { skip }, () => {
  const run = spawnSync(process.execPath, [CHECKER, "--digits", "13"], { encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
  assert.match(run.stdout, /ok +nist-longley/);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { findingsOf } from "../../web/lab/diagnosis.ts";
import { MENU, withEntry } from "../../web/lab/model-options.ts";
import { candidate, engine, open, rowsOf, stringsIn, wave } from "./support.js";

function findings(lab, model) {
  const found = findingsOf(lab.analyse(model), model, lab.inspect(model));
  const strings = stringsIn("zh");
  for (const { code, remedy } of found) {
    assert.ok(strings[`finding.${code}`] && (!remedy || strings[`remedy.${remedy.name}`]), code);
  }
  return found;
}

/** Takes the remedy of a finding, which must then be gone. */
function cure(lab, model, code) {
  const finding = findings(lab, model).find((other) => other.code === code);
  const cured = finding.remedy.candidate;
  assert.equal(lab.analyse(cured).status, "converged");
  assert.ok(!findings(lab, cured).some((other) => other.code === code));
  return { ...finding, cured };
}

const groups = await open(
  rowsOf(24, (i) => ({
    isB: i === 0 ? null : Number(i % 4 === 1),
    g: "abcd"[i % 4],
    half: i % 4 < 2 ? "low" : "high",
    other: i % 4 === 1 ? "same" : i % 8 < 4 ? "p" : "q",
    ...{ one: "all", zero: 0, x: wave(1, i), y: wave(2, i) },
  })),
);

test("one aliased level is cured by dropping what repeats it, and not its column", () => {
  const { cured, aside, values } = cure(groups, candidate("y ~ isB + g"), "rank-deficient");
  assert.deepEqual([cured.formula, aside, values.regained], ["y ~ g", ["lossless", "regained"], 1]);
  assert.equal(
    cure(groups, candidate("y ~ half + g + x"), "rank-deficient").cured.formula,
    "y ~ g + x",
  );
});

test("where a whole term must go, the finding says that the model shrinks", () => {
  const { aside, values } = cure(groups, candidate("y ~ g + other"), "rank-deficient");
  assert.deepEqual([aside, values.terms], [["lossy"], ["other"]]);
});

test("constant columns are dropped", () => {
  assert.equal(
    cure(groups, candidate("y ~ one + zero + x"), "constant-column").cured.formula,
    "y ~ x",
  );
});

test("a step just over its limit is named as too large, and cured at once", async () => {
  // The mean of x² is 2500, so the limit is 2 / 2500.
  const lab = await open(rowsOf(10, (i) => ({ x: i % 2 ? 50 : -50, y: wave(1, i) })));
  for (const stepSize of [0.000801, 0.00082, 1]) {
    const model = candidate("y ~ x", { kind: "ols" }, { optimizer: { method: "gd", stepSize } });
    assert.equal(findings(lab, model)[0].code, "diverged");
    cure(lab, model, "diverged");
  }
});

test("separation, overdispersion and bad scaling are cured", async () => {
  const glm = (family) => candidate("y ~ x", { kind: "glm", family });
  cure(await open("x,y\n1,no\n2,no\n3,yes\n4,yes"), glm("binomial"), "complete-separation");
  cure(
    await open(`x,y${"\n1,0\n1,40\n2,1\n2,70\n3,2\n3,90".repeat(3)}`),
    glm("poisson"),
    "overdispersion",
  );
  const descent = candidate("y ~ x", { kind: "ols" }, { optimizer: { method: "gd" } });
  cure(await open("x,y\n1000,2.5\n2000,3\n3000,5\n4000,5.5"), descent, "badly-scaled");
});

test("the residuals' faults are found, and only where they are", async () => {
  const codesOf = async (target) => {
    const lab = await open(rowsOf(200, (i) => ({ x: i / 100, y: target(i / 100, wave(2, i), i) })));
    return findings(lab, candidate("y ~ x")).map(({ code }) => code);
  };
  assert.deepEqual(await codesOf((x, noise) => x + noise), []);
  assert.deepEqual(await codesOf((x, noise) => 3 * x * x + 2 * noise), ["curved"]);
  assert.deepEqual(await codesOf((x, noise) => x + x * noise), ["uneven"]);
  assert.ok(
    (await codesOf((x, noise, i) => x + noise + (i === 199 ? 40 : 0))).includes("influential"),
  );
});

test("whatever a model's status, it is explained, also after its cure", async () => {
  const lab = await open(
    rowsOf(60, (i) => ({
      x: 1e4 * wave(1, i),
      z: wave(3, i),
      y: Number(wave(1, i) + wave(2, i) > 0),
    })),
  );
  const models = MENU.classes
    .filter((entry) => entry !== "naive-bayes")
    .map((entry) => withEntry(engine, candidate("y ~ x + z"), entry));
  const raw = models.map((model) => ({ ...model, model: { ...model.model, standardize: false } }));
  let unconverged = 0;
  for (const model of [...models, ...raw]) {
    const cured = findings(lab, model).flatMap(({ remedy }) => remedy?.candidate ?? []);
    for (const each of [model, ...cured].filter((it) => lab.analyse(it).status !== "converged")) {
      unconverged += 1;
      assert.notEqual(findings(lab, each).length, 0, JSON.stringify(each));
    }
  }
  assert.ok(unconverged >= 4);
});

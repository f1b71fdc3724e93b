import assert from "node:assert/strict";
import { test } from "node:test";
import { applicable, MENU, withEntry, withOption } from "../../web/lab/model-options.ts";
import { firstPlan, retargeted, retyped } from "../../web/lab/suggestion.ts";
import { shownOf, textSource, withCandidate } from "../../web/lab/work.ts";
import { candidate, engine, open, rowsOf, stringsIn, wave } from "./support.js";

async function firstModel(table) {
  return firstPlan((await open(table)).overview).candidates[0];
}

test("marks that include a 0 get least squares, and counts get Poisson regression", async () => {
  const kindOf = async (target) =>
    (await firstModel(rowsOf(40, (i) => ({ x: wave(1, i), mark: target(i) })))).model;
  const upTo = (most) => (i) => (i === 3 ? 0 : Math.round(most * (0.65 + 0.3 * wave(2, i))));
  assert.deepEqual(await kindOf(upTo(100)), { kind: "ols" });
  assert.deepEqual(await kindOf(upTo(10)), { kind: "ols" });
  assert.deepEqual(await kindOf((i) => i % 5), { kind: "ols" });
  const visits = (i) => Math.floor(-3 * Math.log((i + 0.5) / 40));
  assert.deepEqual(await kindOf(visits), { kind: "glm", family: "poisson" });
});

test("what only numbers the rows is no feature, but a year is", async () => {
  const formulaWith = async (name, cell) => {
    const rows = rowsOf(30, (i) => ({ [name]: cell(i), x: wave(1, i), z: wave(2, i) }));
    return (await firstModel(rows)).formula;
  };
  for (const name of ["id", "student", "Patient ID", "学号"]) {
    assert.equal(await formulaWith(name, (i) => 101 + i), "z ~ x", name);
  }
  assert.equal(await formulaWith("subjectId", (i) => (i * 7) % 10), "z ~ x");
  assert.equal(await formulaWith("code", (i) => `00${i}`), "z ~ x");
  assert.equal(await formulaWith("year", (i) => 1990 + i), "z ~ year + x");
  assert.equal(await formulaWith("acid", (i) => (i * 7) % 10), "z ~ acid + x");
});

test("a model whose answer depends on the units starts standardized, and converges", async () => {
  const lab = await open(
    rowsOf(80, (i) => ({
      ...{ a: 4e5 + 1e5 * wave(1, i), b: wave(2, i) / 100 },
      y: wave(1, i) + wave(2, i) + wave(3, i) > 0 ? "up" : "down",
    })),
  );
  const svm = withEntry(engine, candidate("y ~ a + b"), "svm");
  assert.equal(lab.analyse(svm).status, "converged");
  for (const entry of ["lasso", "ridge", "lwr", "perceptron", "softmax"]) {
    assert.equal(withEntry(engine, svm, entry).model.standardize, true, entry);
  }
});

test("an option that has lost its effect is taken out", () => {
  const rbf = candidate("y ~ x", { kind: "svm", kernel: "rbf", gamma: 2 });
  assert.deepEqual(withOption(engine, rbf, "kernel", "linear").model, {
    kind: "svm",
    kernel: "linear",
  });
  const penalized = { kind: "glm", errors: "hc3", level: 0.9, lambda: 1 };
  assert.deepEqual(applicable(engine, penalized), { kind: "glm", lambda: 1 });
});

test("every model of the menu has its words, and is one of the engine's", () => {
  const strings = stringsIn("en");
  for (const entry of Object.values(MENU).flat()) {
    const { kind } = withEntry(engine, candidate("y ~ x"), entry).model;
    assert.ok(
      engine.kinds().includes(kind) && strings[`kind.${entry}`] && strings[`method.${kind}`],
      entry,
    );
  }
});

test("another target, or another type of target, keeps the models", async () => {
  const text = "x,z,y\n1,2.5,1\n2,1.5,2\n3,4.5,3\n4,3.5,1\n5,7.5,2\n6,1.5,3";
  const { overview } = await open(text);
  const first = firstPlan(overview);
  const plan = { ...first, candidates: [candidate("y ~ log(x)"), candidate("y ~ x * z")] };
  const elsewhere = retargeted(plan, overview, "z");
  assert.deepEqual(shownOf(retargeted(elsewhere, overview, "y")), plan.candidates);
  assert.equal(withCandidate(plan, 0, candidate("z ~ x")).candidates.length, 3);

  const source = textSource("data.csv", text);
  const asText = await open({ ...source, reading: { ...source.reading, types: [["y", "text"]] } });
  const { candidates } = retyped(engine, plan, asText.overview, "y");
  assert.deepEqual(
    candidates.map(({ formula, model }) => [formula, model.kind]),
    [
      ["y ~ log(x)", "softmax"],
      ["y ~ x * z", "softmax"],
    ],
  );
});

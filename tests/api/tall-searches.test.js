// A tall table's penalties are scored from each fold's moments. Here they are scored from its rows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { createEngine } from "linlab";
import { assertClose } from "./support.js";

const engine = await createEngine();
const ROWS = 6000;
const normals = (stream) => engine.draw({ kind: "gaussian" }, { n: ROWS, seed: 5, stream });
const each = (cell) => Array.from({ length: ROWS }, (_, i) => cell(i));
const x = Array.from({ length: 9 }, (_, j) => normals(j));
const noise = normals(9);
const folds = each((i) => (i % 7 === 0 ? -1 : i % 3));
const TABLE = {
  ...Object.fromEntries(x.map((column, j) => [`x${j}`, column.map((z) => (z + j) * 3 ** j)])),
  y: each((i) => 2 + x[0][i] - x[1][i] / 2 + x[2][i] * (i % 2) + folds[i] + noise[i]),
  g: each((i) => "abcd"[i % 4]),
  w: each((i) => i % 5),
  rare: each((i) => (folds[i] === 1 && i < 50 ? "a" : "bc"[i % 2])),
  stamp: each((i) => 1.7e12 + 100 * x[3][i]),
  twin: each((i) => x[0][i] + 1e-6 * x[1][i] ** 2),
};
const PLAIN = `y ~ ${x.map((_, j) => `x${j}`).join(" + ")}`;

function rowsOf(isKept) {
  const entries = Object.entries(TABLE);
  return Object.fromEntries(entries.map(([k, cells]) => [k, cells.filter((_, i) => isKept(i))]));
}

function byHand(formula, model) {
  const predictions = each(() => null);
  let [loss, weight] = [0, 0];
  for (const fold of [0, 1, 2]) {
    const fit = engine.fit({ columns: rowsOf((i) => folds[i] !== fold), formula, model });
    // An unseen level is scored as the commonest.
    const rare = TABLE.rare.map((level) => (fold === 1 && level === "a" ? commonest() : level));
    const { values } = engine.predict(fit, { ...TABLE, rare });
    for (const i of values.keys()) {
      if (folds[i] !== fold) continue;
      const w = model.weights ? TABLE.w[i] : 1;
      predictions[i] = values[i];
      loss += w * (values[i] - TABLE.y[i]) ** 2;
      weight += w;
    }
  }
  return { predictions, loss: loss / weight };
}

function commonest() {
  const seen = TABLE.rare.filter((_, i) => folds[i] !== 1);
  return 2 * seen.filter((level) => level === "b").length >= seen.length ? "b" : "c";
}

const held = (values) => values.filter((value) => value !== null);

for (const [terms, options] of [
  ["x2:g", { standardize: true }],
  ["g + offset(x1)", { weights: "w" }],
  ["rare", { standardize: true }],
  ["stamp", { standardize: true }],
  ["twin", { standardize: true, weights: "w" }],
  ["poly(stamp, 2) - x3", {}],
]) {
  test(`a tall table's penalties score as whole fits do, with ${terms}`, () => {
    const formula = `${PLAIN} + ${terms}`;
    const penalties = [3000, 100, 1];
    for (const [kind, name] of [
      [{ kind: "ridge" }, "lambda"],
      [{ kind: "lasso", l2: 2 }, "l1"],
    ]) {
      const model = { ...kind, ...options };
      const found = engine.crossValidate({ columns: TABLE, formula, model, folds, penalties });
      const wanted = penalties.map((penalty) => byHand(formula, { ...model, [name]: penalty }));
      const losses = (scores) => scores.map(({ loss }) => loss);
      assertClose(losses(found.candidates), losses(wanted), 1e-9);
      assertClose(held(found.predictions), held(wanted[found.best].predictions), 1e-8);
    }
  });
}

test("a tall table's nested search chooses as a search of the training rows does", () => {
  for (const kind of ["ridge", "lasso"]) {
    const request = { formula: `${PLAIN} + g`, model: { kind, standardize: true } };
    const search = { ...request, penalties: "auto" };
    const found = engine.crossValidate({ ...search, columns: TABLE, folds, nested: true });
    const [{ chosen, folds: inner }] = found.nested;
    const columns = rowsOf((i) => folds[i] !== 0);
    const alone = engine.crossValidate({ ...search, columns, folds: held(inner) });
    const [penalty] = Object.values(chosen);
    assertClose(penalty, engine.path({ ...request, columns }).penalties[alone.best], 1e-10);

    const fit = engine.fit({ ...request, columns, model: { ...request.model, ...chosen } });
    const inFold = (values) => values.filter((_, i) => folds[i] === 0);
    assertClose(inFold(found.predictions), inFold(engine.predict(fit, TABLE).values), 1e-9);
    assert.equal(found.status, "converged");
  }
});

test("ridge's own penalties go low enough to do as well as least squares on a strong signal", () => {
  const columns = { a: x[0], b: x[1], y: each((i) => x[0][i] + x[1][i] + noise[i] / 100) };
  const request = { columns, formula: "y ~ a + b", folds };
  const tuned = engine.crossValidate({ ...request, model: { kind: "ridge" }, penalties: "auto" });
  const plain = engine.crossValidate({ ...request, model: { kind: "ols" } });
  assertClose(tuned.loss / plain.loss, 1, 0.01);
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { createEngine, LinlabError } from "linlab";
import { assertClose, refusal } from "./support.js";

const engine = await createEngine();
const FROM_R = JSON.parse(readFileSync(new URL("from-r/formulas.json", import.meta.url), "utf8"));
const { columns } = FROM_R;
const model = { kind: "ols" };
const fit = (formula, options = {}, more = {}) =>
  engine.fit({ columns: { ...columns, ...more }, formula, model: { ...model, ...options } });
const termsOf = (formula) => engine.terms({ columns, formula }).terms.map((term) => term.join(":"));

for (const { formula, sums } of FROM_R.cases) {
  test(`${formula} has the columns of R's model.matrix`, () => {
    const sum = (cells) => cells.reduce((total, cell, i) => total + cell * Math.sqrt(i + 1), 0);
    assertClose(engine.design({ columns, formula, model }).columns.map(sum), sums, 1e-10);
  });
}

test("coefficients are named by their variables and levels", () => {
  assert.deepEqual(fit("y ~ log( a )*g + factor(k) + poly(b,2) + I(a*b/2)").terms, [
    ...["(intercept)", "log(a)", "g=v", "factor(k)=2", "factor(k)=10"],
    ...["poly(b, 2)1", "poly(b, 2)2", "I(a * b/2)", "log(a):g=v"],
  ]);
});

test("new rows are encoded as the training rows were, after a trip through JSON", () => {
  const made = fit("log(y) ~ 0 + poly(a, 2) * g + . - a - f + offset(b)");
  const { y, f, ...needed } = columns;
  const last = Object.fromEntries(Object.entries(needed).map(([k, v]) => [k, v.slice(-1)]));
  const alone = engine.predict(JSON.parse(JSON.stringify(made)), { ...last, other: [1] });
  assertClose(alone.values, engine.predict(made, columns).values.slice(-1));
});

test("a factor that stands in for the intercept is not centred in silence", () => {
  assert.throws(() => fit("y ~ 0 + f", { standardize: true }), { option: "standardize" });
});

test("any text comes back as it went in", () => {
  const s = ["\0", "\0\ufeff", "😀\0"];
  const made = engine.fit({ columns: { s, y: [1, 2, 3] }, formula: "y ~ s", model });
  assert.deepEqual(made.encoding[0].levels, s);
});

test("an offset in least squares is a change of the target", () => {
  assertClose(fit("y ~ a + offset(2 * b)").coefficients, fit("I(y - 2 * b) ~ a").coefficients);
});

test("raw powers keep their last digits, as `degree` does", () => {
  const x = Array.from({ length: 30 }, (_, i) => 9 + i / 7);
  const request = { columns: { x, y: x.map(Math.sin) }, formula: "y ~ poly(x, 9, raw = TRUE)" };
  const byDegree = engine.fit({ ...request, formula: "y ~ x", model: { ...model, degree: 9 } });
  assert.deepEqual(engine.fit({ ...request, model }).coefficients, byDegree.coefficients);
});

test("a baseline and a positive class can be chosen", () => {
  const means = { columns: { s: ["a", "b", "c"], y: [1, 3, 8] }, formula: "y ~ s" };
  const byOption = engine.fit({ ...means, model: { ...model, baselines: { s: "c" } } });
  const byRelevel = engine.fit({ ...means, formula: 'y ~ relevel(s, ref = "c")', model });
  for (const { terms, coefficients } of [byOption, byRelevel]) {
    assert.deepEqual(terms, ["(intercept)", "s=a", "s=b"]);
    assertClose(coefficients, [8, -7, -5]);
  }
  const odds = (classes) => fit("g ~ 1", { kind: "glm", family: "binomial", classes }).coefficients;
  assertClose([odds(["u", "v"]), odds(["v", "u"])], [Math.log(6 / 8), Math.log(8 / 6)], 1e-9);
});

test("a new level is refused, or skipped on request", () => {
  const [made, rows] = [fit("y ~ f"), { f: ["p", "new"] }];
  assert.throws(() => engine.predict(made, rows), refusal("invalid-feature", /"f", row 2.*"new"/));
  const { values, notes } = engine.predict(made, rows, { unseen: "skip" });
  assert.deepEqual(
    [values[1], notes],
    [null, [{ code: "unseen-level", columns: ["f"], rows: [1] }]],
  );
});

test("a grid follows the formula's transformations", () => {
  const made = fit("y ~ log(a) * b");
  const { values } = engine.grid(made, { x: [1, 2], y: [0, 1], size: 2 });
  assertClose([...values], engine.predict(made, { a: [1, 2, 1, 2], b: [0, 0, 1, 1] }).values);
});

test("full-width punctuation means what it looks like", () => {
  assert.deepEqual(termsOf("y　～　（a＋b）：g"), ["a:g", "b:g"]);
});

for (const [formula, code, position, mention] of [
  ["", "invalid-formula", 1, /the end/],
  ["y a", "invalid-formula", 3, /~ was expected/],
  ["~ a", "invalid-formula", 1, /before ~/],
  ["y ~ a +", "invalid-formula", 8, /name or a number/],
  ["y ~ (a + b", "invalid-formula", 11, /\) was expected/],
  ["y ~ a ~ b", "invalid-formula", 7, /operator/],
  ["y ~ `a", "invalid-formula", 5, /never closed/],
  ["`😀` ~ a; b", "invalid-formula", 9, /";"/],
  ["y ~ 2 * a", "invalid-formula", 5, /inside I\(\)/],
  ["y ~ 2a", "invalid-formula", 5, /backticks/],
  ["y ~ a^b", "invalid-formula", 7, /whole number/],
  ['y ~ "a"', "invalid-formula", 5, /backticks/],
  ["y ~ constructor(a)", "invalid-formula", 5, /"constructor"/],
  ["y ~ log(poly(a, 2))", "invalid-formula", 9, /"poly"/],
  ["y ~ sqrt(a, 2)", "invalid-formula", 13, /takes only/],
  ["y ~ poly(a, 0)", "invalid-formula", 13, /degree/],
  ["y ~ poly(k, 3)", "invalid-formula", 10, /distinct values/],
  ["y ~ a:offset(b)", "invalid-formula", 14, /interaction/],
  ["y ~ a * y", "invalid-formula", 5, /is predicted/],
  ["y ~ . - bb", "unknown-column", 9, /"bb"/],
  ["y ~ a + sqrt(b)", "not-finite", 9, /row \d+: sqrt\(b\)/],
  [`y ~ ${"(".repeat(99)}a`, "too-large", 45, /nesting/],
  [`y ~ a${" + a".repeat(20_000)}`, "too-large", 50_001, /50,000/],
]) {
  test(`${formula.slice(0, 30)} is refused at ${position}`, () => {
    assert.throws(() => fit(formula), refusal(code, mention));
    assert.throws(() => fit(formula), { position });
  });
}

test("a formula that multiplies out too far is refused", () => {
  const names = Array.from({ length: 60 }, (_, j) => `x${j}`);
  const wide = Object.fromEntries(names.map((name) => [name, columns.a]));
  for (const formula of [`y ~ ${names.join("*")}`, "y ~ .^1000000", "y ~ poly(a, 9):.:."]) {
    assert.throws(() => fit(formula, {}, wide), refusal("too-large", /2,000/));
  }
});

const { sum: SUMS } = fc.letrec((tie) => ({
  sum: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("a", "b", "f", "g", "log(a)"),
    fc
      .tuple(tie("sum"), fc.constantFrom("+", ":", "*"), tie("sum"))
      .map((parts) => `(${parts.join(" ")})`),
  ),
}));

test("the operators obey their algebra", async () => {
  const setOf = (right) =>
    new Set(termsOf(`y ~ ${right}`).map((term) => term.split(":").sort().join(":")));
  const laws = fc.property(SUMS, SUMS, SUMS, (p, q, r) => {
    assert.deepEqual(setOf(`${p} * ${q}`), setOf(`${q} + ${p} + ${q}:${p}`));
    assert.deepEqual(setOf(`${p}:(${q} + ${r})`), setOf(`${p}:${q} + ${p}:${r}`));
    assert.deepEqual(setOf(`${p}^3`), setOf(`${p} * ${p} * ${p}`));
    assert.deepEqual(setOf(`${p} + ${q} - ${q}`), setOf(`${p} - ${q}`));
  });
  await fc.assert(laws, { seed: 1, numRuns: 200 });
});

test("backticks quote any name", async () => {
  const holds = fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (name) => {
    const formula = `\`the y\` ~ \`${name.replace(/[`\\]/g, "\\$&")}\``;
    const made = engine.fit({ columns: { [name]: [0, 1], "the y": [1, 3] }, formula, model });
    assert.deepEqual(made.terms, ["(intercept)", name]);
  });
  await fc.assert(holds, { seed: 1, numRuns: 300 });
});

test("any text is fitted with no NaN, or refused at a position inside it", async () => {
  const pieces = [..."abfg.01+-*/:^(),`~= ", "%in%", "2", "1e9", "I(", "log(", "poly(", "factor("];
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 30 }, fc.string());
  let fitted = 0;
  const holds = fc.property(fc.array(piece, { maxLength: 12 }), (parts) => {
    const formula = `y ~ ${parts.join("")}`;
    try {
      assert.ok(engine.predict(fit(formula), columns).values.every(Number.isFinite));
      fitted += 1;
    } catch (error) {
      if (!(error instanceof LinlabError)) throw error;
      if (error.code === "invalid-formula") assert.ok(error.position <= formula.length + 1);
    }
  });
  await fc.assert(holds, { seed: 1, numRuns: 10_000 });
  assert.ok(fitted > 100);
});

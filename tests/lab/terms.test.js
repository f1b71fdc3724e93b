import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { sentencesOf } from "../../web/lab/sentences.ts";
import * as terms from "../../web/lab/terms.ts";
import { candidate, engine, open, translatorIn } from "./support.js";

const NAMES = ["y", "a", "b c", "g"];
const parsed = (formula, names = NAMES) => terms.outlineOf(engine, formula, names);

test("clicks rewrite a typed formula, and keep what they do not touch", () => {
  const outline = parsed('y ~ a * relevel(g, ref = "q") + I(a^2) + offset(log(`b c`)) - 1');
  const [a] = terms.variablesOf(outline);
  const g = 'relevel(g, ref = "q")';
  assert.equal(
    terms.printed(terms.withVariable(outline, a, terms.variableOf("a", "log"))),
    `y ~ 0 + log(a) + ${g} + I(a^2) + log(a):${g} + offset(log(\`b c\`))`,
  );
  assert.equal(
    terms.printed(terms.withoutColumn(outline, "a")),
    `y ~ 0 + ${g} + offset(log(\`b c\`))`,
  );
  assert.equal(
    terms.printed(terms.withColumn(parsed("y ~ a * g"), "b c", NAMES)),
    "y ~ a + `b c` + g + a:g",
  );
});

test("a column of any name can be clicked into any form, and is recognized again", async () => {
  const name = fc.oneof(fc.string({ unit: "grapheme", minLength: 1 }), fc.string({ minLength: 1 }));
  const forms = fc.constantFrom(...Object.keys(terms.FORMS));
  const property = fc.property(
    name.filter((text) => text !== "y"),
    forms,
    (column, form) => {
      const outline = { ...terms.mainEffects("y", []), terms: [[terms.variableOf(column, form)]] };
      const [[variable]] = parsed(terms.printed(outline), ["y", column]).terms;
      assert.deepEqual([variable.columns, terms.formOf(variable)], [[column], form]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test("many columns are written with a dot", () => {
  const names = Array.from({ length: 14 }, (_, j) => `x${j}`);
  const outline = terms.mainEffects("x0", names.slice(2));
  assert.equal(terms.printed(outline, names), "x0 ~ . - x1");
  assert.equal(terms.printed(parsed("x0 ~ . - x1", names)), terms.printed(outline));
});

async function sentences(table, model, language = "en") {
  const lab = await open(table);
  return sentencesOf(lab.analyse(model), lab.overview.columns, translatorIn(language));
}

test("each coefficient gets a sentence in the data's units", async () => {
  // The lines are 1 + 2x for a, and 4 - x for b.
  const lines = "x,g,y\n0,a,1\n1,a,3\n2,a,5\n0,b,4\n1,b,3\n2,b,2";
  assert.deepEqual(await sentences(lines, candidate("y ~ x * g")), [
    "At the baselines, with every other term at 0, y averages 1.",
    "Where x is higher by 1, y averages 2 higher, among rows with g = a.",
    "Where g is b rather than a, y averages 3 higher, among rows with x = 0.",
    "The slope of x is 3 lower where g is b rather than a.",
  ]);
  const inChinese = await sentences(lines, candidate("y ~ x * g"), "zh");
  assert.equal(inChinese[3], "g 为 b 的行与 a 相比，x 的斜率低 3。");
  assert.match((await sentences(lines, candidate("y ~ x + I(x^2)")))[1], /part of the curve in x/);

  // y = 3x², so twice the x has four times the y.
  const [, power] = await sentences("x,y\n1,3\n2,12\n4,48", candidate("log(y) ~ log(x)"));
  assert.equal(power, "Where x is twice as large, the geometric mean of y is 4 times as large.");

  // The odds are 1 to 2 in a, and 3 to 1 in b.
  const votes = "g,y\na,no\na,no\na,yes\nb,no\nb,yes\nb,yes\nb,yes";
  const logistic = candidate("y ~ g", { kind: "glm", family: "binomial" });
  assert.equal(
    (await sentences(votes, logistic))[1],
    "Where g is b rather than a, the odds of y = yes are 6 times as large.",
  );
  const turned = { ...logistic, positive: "no", baselines: [["g", "b"]] };
  assert.equal(
    (await sentences(votes, turned))[1],
    "Where g is a rather than b, the odds of y = no are 6 times as large.",
  );
});

test("an interaction's sentence follows how its own term codes a category", async () => {
  // The lines are 1 + 2x for a, and 4 - x for b.
  const lines = "x,g,y\n0,a,1\n1,a,3\n2,a,5\n0,b,4\n1,b,3\n2,b,2";
  assert.deepEqual((await sentences(lines, candidate("y ~ g + g:x"))).slice(2), [
    "The slope of x is 2 where g is a.",
    "The slope of x is −1 where g is b.",
  ]);
  assert.deepEqual((await sentences(lines, candidate("y ~ 0 + g * x"))).slice(2), [
    "Where x is higher by 1, y averages 2 higher, among rows with g = a.",
    "The slope of x is 3 lower where g is b rather than a.",
  ]);
  const cells = "g,h,y\na,u,1\na,v,3\nb,u,2\nb,v,12";
  assert.deepEqual((await sentences(cells, candidate("y ~ g + g:h"))).slice(2), [
    "The contrast of v with u in h is 2 where g is a.",
    "The contrast of v with u in h is 10 where g is b.",
  ]);
  assert.equal(
    (await sentences(cells, candidate("log(y) ~ g + g:h")))[3],
    "The contrast of v with u in h (as a ratio) is 6 where g is b.",
  );
});

test("a sentence names the date that counts as 0, and holds an offset equal", async () => {
  const days = "d,g,y\n2024-01-01,a,1\n2024-01-02,a,3\n2024-01-01,b,4\n2024-01-02,b,3";
  assert.match((await sentences(days, candidate("y ~ d * g")))[2], /with d = 1970-01-01\.$/);
  // The rates are 1 and 3, though the counts are equal.
  const counts = candidate("y ~ g + offset(log(n))", { kind: "glm", family: "poisson" });
  assert.equal(
    (await sentences("g,n,y\na,6,6\nb,2,6", counts))[1],
    "Where g is b rather than a, the mean of y is 3 times as large, other terms being equal.",
  );
});

test("logarithms of any base, the inverse link and curves in an interaction are put plainly", async () => {
  // y = 3x², so ten times the x has a hundred times the y.
  const squares = "x,y\n1,3\n2,12\n4,48";
  assert.deepEqual(await sentences(squares, candidate("log10(y) ~ log10(x)")), [
    "Where every term is 0, which may be far from the data, the geometric mean of y is 3.",
    "Where x is ten times as large, the geometric mean of y is 100 times as large.",
  ]);
  assert.equal(
    (await sentences(squares, candidate("log10(y) ~ log2(x)")))[1],
    "Where x is twice as large, the geometric mean of y is 4 times as large.",
  );

  // The means are 2 and 4.
  const gamma = candidate("y ~ g", { kind: "glm", family: "gamma" });
  assert.deepEqual(await sentences("g,y\na,1\na,3\nb,3\nb,5", gamma), [
    "At the baselines, with every other term at 0, the mean of y is 2.",
    "Where g is b rather than a, 1 ÷ the mean of y is 0.25 lower, so the mean itself is higher.",
  ]);

  // b lies x² above a, which is 3.5 on average.
  const curves = "x,g,y\n0,a,0\n1,a,1\n2,a,2\n3,a,3\n0,b,0\n1,b,2\n2,b,6\n3,b,12";
  const [, own, , level, change] = await sentences(curves, candidate("y ~ poly(x, 2) * g"));
  assert.match(own, /^One part of the curve in x, among rows with g = a\./);
  assert.match(level, /3\.5 higher, on average over the fitted values of x\.$/);
  assert.match(change, /how the curve in x differs where g is b rather than a/);
});

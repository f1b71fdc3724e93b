// A factor of many levels is never expanded. It must give what its indicators give as numbers.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as fc from "fast-check";
import { asNumbers, assertAsDense, assertSame, engine, levelled } from "./levels-support.js";
import { assertClose, refusal } from "./support.js";

const OLS = { kind: "ols" };
const LOGISTIC = { kind: "glm", family: "binomial" };
const POISSON = { kind: "glm", family: "poisson" };

test("two crossed factors give R's coefficients, errors, leverages and AIC", () => {
  const fromR = JSON.parse(readFileSync(new URL("from-r/levels.json", import.meta.url), "utf8"));
  const column = (cell) => Array.from({ length: 600 }, (_, i) => cell(i + 1));
  const columns = {
    x: column((i) => (i * i) % 17),
    a: column((i) => i % 47),
    b: column((i) => Math.floor(i / 7) % 11),
    w: column((i) => 1 + (i % 3)),
    y: column((i) => (i ** 3 % 13) + (((i * i) % 17) >> 2) + ((i % 47) % 5)),
  };
  const models = { ols: OLS, poisson: { ...POISSON, tolerance: 1e-13 } };
  for (const [name, model] of Object.entries(models)) {
    const formula = "y ~ x + factor(a) + factor(b)";
    const fit = engine.fit({ columns, formula, model: { ...model, weights: "w" } });
    const chosen = (list) => [0, 1, 2, 47, 57].map((j) => list[j]);
    const leverages = engine.influence(fit, columns).leverage.slice(0, 3);
    const found = [chosen(fit.coefficients), chosen(fit.standardErrors), leverages, fit.aic];
    assertClose(found, fromR[name], 1e-13);
  }
});

const MODELS = [
  ["y", OLS],
  ["y", { ...OLS, errors: "hc3" }],
  ["y", { kind: "ridge", lambda: 3 }],
  ["y", { kind: "ridge", lambda: 1e7 }],
  ["yes", LOGISTIC],
  ["yes", { ...LOGISTIC, lambda: 1 }],
  ["yes", { ...LOGISTIC, link: "probit", lambda: 0.1 }],
  ["count", POISSON],
  ["count", { ...POISSON, errors: "hc3", dispersion: "estimated" }],
  ["size", { kind: "glm", family: "gamma", link: "log" }],
  ["size", { kind: "glm", family: "gamma" }],
];

const TERMS = [
  ...["x + z + id", "id + x", "id", "0 + id", "0 + x + id", "x + factor(number) + year"],
  ...["x + id + site", "site + x * pair + id", "x + id * pair", "x + pair:id"],
  ...["x + ofLevel + id", "id + ofLevel + x", "x + region + id", "id + site + region + z"],
];

test("any model, terms and options give what the indicators give as numbers", async () => {
  const cases = fc.record({
    seed: fc.nat(1e6),
    rows: fc.constantFrom(110, 300, 900),
    fitted: fc.constantFrom(...MODELS),
    terms: fc.constantFrom(...TERMS),
    standardize: fc.boolean(),
    weights: fc.constantFrom(undefined, "w"),
    offset: fc.constantFrom(undefined, "o"),
  });
  const property = fc.property(cases, ({ seed, rows, fitted, terms, ...options }) => {
    const [target, model] = fitted;
    options.standardize &&= !terms.startsWith("0");
    const columns = levelled(seed, rows, 36);
    assertAsDense({ columns, formula: `${target} ~ ${terms}`, model: { ...model, ...options } });
  });
  await fc.assert(property, { seed: 19, numRuns: 120 });
});

const TABLE = levelled(1, 1200, 40);
const where = (name, change) => ({ ...TABLE, [name]: TABLE[name].map(change) });
const isLevel = (i, ...levels) => levels.includes(TABLE.number[i]);

test("a factor alone has intervals and robust errors", () => {
  assertAsDense({ columns: TABLE, formula: "y ~ 0 + id", model: { ...OLS, errors: "hc3" } });
});

test("a small penalty on nested factors gives the dense standard errors", () => {
  for (const model of [{ kind: "ridge" }, POISSON]) {
    const request = { columns: TABLE, formula: "count ~ id + id:pair + factor(number)" };
    request.model = { ...model, lambda: 1e-5, standardize: true };
    const errors = (asked) => engine.fit(asked).standardErrors;
    assertSame(errors(request), errors(asNumbers(request)), 1e-5);
  }
});

test("a level with no curvature still moves to its mean", () => {
  const columns = where("count", (y, i) => (isLevel(i, 1) ? 0 : y));
  const model = { ...POISSON, link: "identity" };
  const fit = engine.fit({ columns, formula: "count ~ id", model });
  assert.ok(fit.notes.some(({ code }) => code === "mean-at-boundary"));
  assert.ok(engine.predict(fit, { id: ["i0001"] }).values[0] < 1e-5);
});

test("an offset under a bounded link needs no indicators for a start", () => {
  const columns = levelled(2, 9000, 3000);
  columns.o = columns.o.map((share) => 30 * (share - 0.3));
  const model = { kind: "glm", family: "gamma", link: "identity", lambda: 1 };
  const fit = engine.fit({ columns, formula: "size ~ offset(o) + id", model });
  assert.ok(engine.predict(fit, columns).values.every((mean) => mean > 0));
});

test("a ridge path takes a column of any size beside the levels", () => {
  for (const size of [1e160, 1e-170]) {
    const columns = where("x", (x) => size * x);
    const { penalties } = engine.path({ columns, formula: "y ~ x + id", model: { kind: "ridge" } });
    assert.ok(penalties.every((lambda) => lambda > 0 && lambda < Infinity));
  }
});

test("leave-one-out refuses more lone rows than it could refit at once", () => {
  const request = { columns: levelled(1, 4000, 3000), formula: "y ~ id", model: OLS, folds: "loo" };
  assert.throws(() => engine.crossValidate(request), refusal("too-large", /alone in its level/));
});

test("levels of one class are named as the cause of quasi-separation", () => {
  const columns = where("yes", (y, i) => (isLevel(i, 3) ? 1 : isLevel(i, 17) ? 0 : y));
  const { notes } = assertAsDense({ columns, formula: "yes ~ x + id", model: LOGISTIC });
  assert.deepEqual(notes[0].columns, ["id=i0003", "id=i0017"]);
  const zeros = where("count", (y, i) => (isLevel(i, 0) ? 0 : y));
  const ofBaseline = assertAsDense({ columns: zeros, formula: "count ~ x + id", model: POISSON });
  assert.equal(ofBaseline.notes[0].columns.length, 39);
});

test("a number that separates within the levels is found, and one that nearly does is not", () => {
  const fit = (columns) =>
    assertAsDense({ columns, formula: "yes ~ x + id", model: LOGISTIC }, 1e-7);
  const split = where("yes", (_, i) => Number(TABLE.x[i] > TABLE.ofLevel[i] / 3));
  assert.equal(fit(split).notes[0].code, "complete-separation");
  const withPair = (gap) => {
    const [x, yes] = [[...split.x], [...split.yes]];
    const [a, b] = x.map((_, i) => i).filter((i) => isLevel(i, 5));
    [x[a], x[b], yes[a], yes[b]] = [TABLE.ofLevel[a] / 3, TABLE.ofLevel[a] / 3 + gap, 1, 0];
    return { ...split, x, yes };
  };
  assert.equal(fit(withPair(0)).notes[0].code, "quasi-separation");
  assert.equal(fit(withPair(0.5)).status, "converged");
});

test("a level with no weight is left out, be it the baseline", () => {
  for (const level of [0, 7]) {
    const columns = where("w", (w, i) => (isLevel(i, level) ? 0 : w));
    for (const standardize of [false, true]) {
      const model = { ...OLS, weights: "w", standardize };
      assert.equal(assertAsDense({ columns, formula: "y ~ x + id", model }).rank, 40);
    }
  }
});

test("ill-conditioned and huge columns beside the levels keep their digits", () => {
  const stamps = where("z", (z) => 1.7e9 + 100 * z);
  assertAsDense({ columns: stamps, formula: "yes ~ z + id", model: LOGISTIC }, 1e-7);
  assertAsDense({ columns: where("z", (z) => 1e200 * z), formula: "y ~ z + id", model: OLS });
  const request = { columns: TABLE, formula: "y ~ year + I(year^2) + I(year^3) + id", model: OLS };
  assertSame(engine.fit(request).coefficients, engine.fit(asNumbers(request)).coefficients, 1e-14);
  const born = where("z", (_, i) => TABLE.year[i] - 1900 - TABLE.ofLevel[i]);
  assert.equal(assertAsDense({ columns: born, formula: "y ~ id + year + z", model: OLS }).rank, 41);
});

test("an exact fit has errors of 0", () => {
  const columns = where("y", (_, i) => 3 * TABLE.year[i] + TABLE.number[i]);
  const fit = engine.fit({ columns, formula: "y ~ year + id", model: OLS });
  assert.deepEqual([fit.rss, fit.coefficients[1], fit.coefficients[9]], [0, 3, 8]);
});

test("a row that mixes a level with another's region is not estimable", () => {
  const fit = engine.fit({ columns: TABLE, formula: "y ~ region + id", model: OLS });
  const { notes } = engine.predict(fit, { id: ["i0012", "i0012"], region: ["r0002", "r0003"] });
  assert.deepEqual(notes[0].rows, [1]);
});

test("tests, cross-validation and paths agree with the dense ones", () => {
  const ask = (formula, model) => ({ columns: TABLE, formula, model });
  const both = (request, call) => assertSame(call(request), call(asNumbers(request)), 1e-9);
  const small = engine.fit(ask("yes ~ x", LOGISTIC));
  both(ask("yes ~ x + id", LOGISTIC), (request) => engine.anova(small, engine.fit(request)));
  const other = engine.fit(ask("yes ~ z + id", LOGISTIC));
  assert.throws(() => engine.anova(small, other), refusal("not-nested", /not nested/));
  const ridge = { kind: "ridge", standardize: true };
  for (const [request, options] of [
    [ask("yes ~ x + id + site", { ...LOGISTIC, lambda: 1, standardize: true }), { folds: 3 }],
    [ask("y ~ x + id", { ...OLS, offset: "o" }), { folds: "loo" }],
    [ask("y ~ x + id", { kind: "ridge", weights: "w" }), { folds: "loo" }],
    [ask("y ~ x + id", ridge), { folds: 3, penalties: [0, 1, 1e6] }],
    [ask("yes ~ x + id", LOGISTIC), { folds: 3, penalties: [1, 5] }],
  ]) {
    both(request, (one) => engine.crossValidate({ ...one, ...options }).loss);
  }
  for (const model of [ridge, { kind: "ridge", weights: "w", offset: "o" }]) {
    both(ask("y ~ year + x + id", model), (request) => {
      const { penalties, coefficients, deviances, effectiveDf } = engine.path(request);
      return { penalties, coefficients, deviances, effectiveDf };
    });
  }
});

test("30,000 levels give the means of their rows, with the errors of a difference of means", () => {
  const id = Array.from({ length: 60_000 }, (_, i) => i >> 1);
  const y = id.map((k, i) => (k % 7) + (i % 2 ? 1 : -1));
  const fit = engine.fit({ columns: { id, y }, formula: "y ~ factor(id)", model: OLS });
  const last = [fit.coefficients, fit.standardErrors].map((list) => list.at(-1));
  assertClose(last, [29_999 % 7, Math.SQRT2]);
  const { leverage } = engine.influence(fit, { id, y });
  assertClose([leverage[0], leverage.at(-1)], [0.5, 0.5], 1e-10);
});

test("past the limits comes a refusal that names them", () => {
  const counting = (n, period = n) => Array.from({ length: n }, (_, i) => i % period);
  const fit = (n, formula, model = OLS) => {
    const columns = { a: counting(n), b: counting(n, 1900), y: counting(n, 2) };
    return () => engine.fit({ columns, formula, model });
  };
  assert.throws(fit(100_001, "y ~ factor(a)"), refusal("too-large", /100,000 levels/));
  assert.throws(fit(4000, "y ~ factor(a) + factor(b)"), refusal("too-large", /5 million/));
  assert.throws(fit(4000, "y ~ b:factor(a)"), refusal("too-large", /2,000 columns/));
  assert.throws(fit(4000, "y ~ factor(a)", { kind: "lasso" }), refusal("too-large", /2,000/));
});

// The lab's exported scripts, run by real Python and R, must print the numbers of the page.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { confusionAt } from "../../web/lab/threshold.ts";
import { finish } from "../../web/lab/worker/steps.ts";
import { candidate, open, rowsOf, setup, wave } from "../lab/support.js";
import { shareOf } from "../share.js";

const COMMANDS = { python: "fit.py", Rscript: "fit.R" };
const ODD_NAME = '剂量 "); quit() \\ ` #\nquit()';
const B = `\`${ODD_NAME.replace(/[`\\]/g, "\\$&")}\``;

/** With a column for each kind of target. */
const lab = await open(
  rowsOf(90, (i) => {
    const [a, b] = [2 * wave(1, i), 5 + 3 * wave(2, i)];
    return {
      ...{ a, [ODD_NAME]: b, twin: 2 * a, gappy: i % 11 ? wave(8, i) : null, dose: 1 + (i % 4) },
      ...{ weight: 1 + (i % 4), exposure: 1 + wave(4, i) / 5, bit: Number(a > 0) },
      group: ["arts", "Biology", '=化学");quit()'][i % 3],
      rare: i === 7 ? "alone" : "pq"[i % 2],
      real: 4 + a + 0.3 * b + 0.3 * a * a + wave(3, i) ** 3,
      count: Math.round(Math.exp(0.5 + 0.4 * a + wave(5, i))),
      binary: a + 2 * wave(6, i) > 0 ? "yes" : "no",
      separable: a + b > 5 ? "yes" : "no",
      kind: ["low", "middle", "high"][Math.round(1 + 0.35 * a + 0.7 * wave(7, i))],
    };
  }),
);
assert.ok(lab.overview.columns.some(({ name }) => name.startsWith("剂量")));

const tuned = (search, rule = "best") => ({ tuning: { search, rule } });
const LOGISTIC = { kind: "glm", family: "binomial" };
const POISSON = { kind: "glm", family: "poisson" };
const standard = (kind, options) => ({ kind, standardize: true, ...options });

/** A formula, a model, more of the candidate, and more of the plan with the `others` beside it. */
const ALWAYS = [
  [
    `real ~ log(${B}) * group + poly(a, 2)`,
    { kind: "ols", errors: "hc3" },
    { baselines: [["group", "arts"]] },
    { others: [`real ~ log(${B}) + group`], leftOut: [4], typed: [["a", 0.5]] },
  ],
  [
    `binary ~ a + ${B} + group`,
    LOGISTIC,
    { positive: "no", threshold: 0.3 },
    { others: ["binary ~ a"], typed: [["group", "arts"]], validation: "holdout" },
  ],
  [`real ~ a + ${B} + group + gappy`, standard("lasso"), tuned("l1", "one-se")],
];
const IN_TURN = [
  [`real ~ a + ${B} + group`, { kind: "ols", weights: "weight" }, {}, { typed: [["a", 1]] }],
  ["real ~ 0 + poly(a, 3, raw = TRUE)", { kind: "ols" }, {}, { validation: "loo" }],
  ["real ~ a + twin + group", { kind: "ols" }],
  ["real ~ a + twin", { kind: "ols", solver: "svd" }],
  ["real ~ a + rare", { kind: "ols" }],
  [
    "real ~ a + group",
    standard("ols", { level: 0.9 }),
    {},
    { others: ["real ~ a + group + gappy"] },
  ],
  ["real ~ 0 + a + exposure", standard("ols")],
  [
    "log(real) ~ factor(dose) / a + offset(exposure)",
    { kind: "ols" },
    { baselines: [["dose", 3]] },
    { typed: [["dose", 2]] },
  ],
  [
    "sqrt(real) ~ 0 + group * factor(bit) + I(a^2 / 2)",
    { kind: "ols" },
    {},
    { filters: [{ column: "dose", test: "<", value: 4 }] },
  ],
  ["real ~ poly(a, 2)", { kind: "ols" }, tuned("degree")],
  ["real ~ 1", { kind: "ols" }],
  [`real ~ a + ${B}`, standard("ridge", { lambda: 5, weights: "weight" })],
  [`real ~ poly(a, 3) + ${B} + rare`, standard("ridge"), tuned("lambda")],
  [`real ~ a + ${B} + gappy`, standard("lasso", { l1: 20, l2: 10, weights: "weight" })],
  ["real ~ a", { kind: "lasso", l1: 20 }],
  [`binary ~ a + ${B} + exposure`, { ...LOGISTIC, standardize: true }, tuned("l1")],
  [`count ~ a + ${B} + offset(log(exposure))`, { ...POISSON, l1: 3, lambda: 2 }],
  [`real ~ a + ${B}`, { kind: "lad" }],
  [`real ~ a + ${B}`, { kind: "huber" }],
  [`real ~ a + ${B}`, { kind: "huber", scale: "fixed", delta: 0.3 }],
  [`real ~ a + ${B}`, { kind: "student-t" }],
  [`real ~ a + ${B}`, standard("lwr")],
  ["real ~ a", standard("nadaraya-watson"), tuned("bandwidth")],
  [`real ~ a + ${B}`, { kind: "glm", family: "gamma", link: "log" }, {}, { others: ["real ~ a"] }],
  [
    "count ~ a + offset(log(exposure))",
    { ...POISSON, dispersion: "estimated" },
    {},
    { others: ["count ~ offset(log(exposure))"] },
  ],
  ["count ~ a + twin + group", POISSON, {}, { typed: [["group", "arts"]] }],
  ["count ~ a + group", { ...POISSON, errors: "hc3" }],
  ["count ~ 0 + a + exposure", POISSON],
  [`count ~ a + ${B}`, { ...POISSON, lambda: 3 }],
  [`binary ~ a + ${B}`, { ...LOGISTIC, link: "probit", weights: "weight" }],
  ["binary ~ a", { ...LOGISTIC, standardize: true }, { optimizer: { method: "newton" } }],
  [`binary ~ a + ${B}`, { kind: "softmax", lambda: 2 }],
  [`kind ~ a + ${B}`, standard("softmax"), tuned("lambda")],
  [`kind ~ a + ${B}`, { kind: "softmax" }],
  [`binary ~ a + ${B}`, { kind: "svm" }],
  [`binary ~ a + ${B}`, standard("svm", { kernel: "rbf" }), tuned("cost")],
  [`binary ~ a + ${B}`, standard("svm", { kernel: "poly" })],
  [`separable ~ a + ${B}`, { kind: "svm", margin: "hard" }],
  [`binary ~ a + ${B}`, { kind: "perceptron", epochs: 7 }],
  [`binary ~ a + ${B}`, { kind: "perceptron", variant: "voted", epochs: 7 }],
  [`kind ~ a + ${B}`, { kind: "perceptron", variant: "averaged", epochs: 7 }],
  [`kind ~ a + ${B}`, { kind: "one-vs-rest", lambda: 1 }],
  [`kind ~ a + ${B}`, { kind: "one-vs-one", binary: "svm" }],
  [`kind ~ a + ${B}`, { kind: "gda" }],
  [`binary ~ a + ${B}`, { kind: "gda", sharedCovariance: false }],
  ["binary ~ bit", { kind: "naive-bayes" }],
];

const STATISTICS = {
  ...{ rSquared: "R2", adjustedRSquared: "adjusted R2", residualSd: "residual sd" },
  ...{ deviance: "deviance", nullDeviance: "null deviance", aic: "AIC", bic: "BIC" },
};

function judged(name, verdicts, threshold) {
  const ranking = verdicts?.ranking;
  if (!ranking) return {};
  const counts = confusionAt(ranking, threshold ?? (ranking.isProbability ? 0.5 : 0));
  return { [`${name} AUC`]: [ranking.auc], [`${name} confusion`]: counts.flat() };
}

/** A row of the page's predictions as a script gives it: a probability, score, mean or class. */
function predictionIn({ head }, row, classes) {
  const cell = (name) => row[head.lastIndexOf(name)];
  if (classes?.length > 2) return classes.indexOf(cell("prediction"));
  return classes ? (cell(`P(${classes[1]})`) ?? cell("score")) : cell("prediction");
}

/** What the page shows, under the names that the scripts print. */
async function shownFor(models, { typed = [], ...changes }) {
  const [model] = models;
  const { rows, coefficients, statistics, search, classes } = lab.analyse(model, changes);
  const { vif, diagnostics, verdicts } = lab.inspect(model, changes);
  const { standings, tests } = lab.compare(models, changes);
  const { heldOut } = standings[0];
  const sheet = await lab.session.predict(setup(changes), model);
  const { inference } = coefficients ?? {};
  const influential = diagnostics?.influential ?? [];
  const shown = {
    rows: [rows],
    coefficients: coefficients?.estimates.flat(),
    "held-out score": [heldOut.value, heldOut.standardError],
    ...judged("fitted", verdicts, model.threshold),
    ...judged("held-out", standings[0].verdicts, model.threshold),
  };
  const isUsed = (row) => row[sheet.given] !== null;
  if (!changes.leftOut && !changes.filters) {
    const first = sheet.first.filter(isUsed).slice(0, 5);
    shown["first predictions"] = first.map((row) => predictionIn(sheet, row, classes));
  }
  const isPlain =
    model.model.solver !== "svd" && !(model.model.standardize && /~ 0/.test(model.formula));
  if (influential.length > 0 && isPlain) {
    const known = (values) => values.filter((value) => value !== null);
    Object.assign(shown, {
      "standard errors": known(inference.standardErrors),
      "p values": known(inference.pValues),
      lower: known(inference.lower),
      upper: known(inference.upper),
      VIF: vif?.includes(Infinity) ? undefined : vif?.slice(1),
      "influential rows": influential.map(({ row }) => row + 1),
      leverage: influential.map(({ leverage }) => leverage),
      "studentized residuals": influential.map(({ studentized }) => studentized),
      "Cook's distances": influential.map(({ cook }) => cook),
    });
    for (const [name, value] of statistics) if (STATISTICS[name]) shown[STATISTICS[name]] = [value];
  }
  for (const [name, at] of search
    ? [
        ["best", search.best],
        ["within one standard error", search.withinOneError],
      ]
    : []) {
    const { options, loss, standardError } = search.trials[at];
    shown[name] = [...Object.values(options), loss, standardError];
  }
  assert.equal(tests.length, models.length - 1);
  for (const { smaller, larger, statistic, pValue } of tests) {
    shown[`${smaller + 1} within ${larger + 1}`] = [statistic, pValue];
  }
  if (typed.length > 0) {
    const { predictions } = finish(lab.session.predictOne(setup(changes), model, typed));
    const { head, first } = predictions;
    const bounds = (kind) =>
      head.includes(`${kind}_lower`)
        ? first[0].slice(head.indexOf(`${kind}_lower`)).slice(0, 2)
        : undefined;
    shown.prediction = [predictionIn(predictions, first[0], classes)];
    shown["interval for the mean"] = bounds("mean");
    shown["interval for an observation"] = bounds("observation");
  }
  return Object.entries(shown).filter(([, values]) => values);
}

function faultsIn(printed, shown, tolerance) {
  return shown.flatMap(([name, wanted]) => {
    const line = printed.split("\n").findLast((text) => text.startsWith(`${name}:`)) ?? "";
    const got = line
      .slice(name.length + 1)
      .trim()
      .split(/\s+/)
      .map(Number);
    const isClose = (value, i) => Math.abs(got[i] - value) <= tolerance * (Math.abs(value) + 0.1);
    const isRight = line && got.length === wanted.length && wanted.every(isClose);
    return isRight ? [] : `${name}: printed ${got}, but the page has ${wanted}`;
  });
}

for (const entry of [...ALWAYS, ...shareOf(IN_TURN)]) {
  const [formula, model, more = {}, { others = [], ...plan } = {}] = entry;
  const k = [...ALWAYS, ...IN_TURN].indexOf(entry);
  test(`${k}: ${formula.replaceAll(B, "b")} by ${JSON.stringify({ ...model, ...more })}`, async () => {
    const models = [formula, ...others].map((text) => candidate(text, model, more));
    const { typed = [], ...changes } = plan;
    const { zip } = await lab.session.scripts(setup(changes), models, 0, typed);
    const folder = `build/scripts/${k}`;
    mkdirSync(folder, { recursive: true });
    for (const [name, bytes] of Object.entries(unzipSync(await zip.bytes()))) {
      writeFileSync(`${folder}/${name}`, bytes);
    }
    const shown = await shownFor(models, plan);
    // libsvm keeps its kernel in single precision, and R's glm stops on the deviance.
    const isSvm = [model.kind, model.binary].includes("svm");
    const tolerance = isSvm ? 1e-2 : model.kind === "glm" ? 1e-4 : 1e-5;
    const faults = Object.entries(COMMANDS).flatMap(([program, script]) => {
      const options = { cwd: folder, encoding: "utf8", stdio: "pipe" };
      const printed = execFileSync(`${process.env.PEERS}/${program}`, [script], options);
      return faultsIn(printed, shown, tolerance).map((fault) => `${script}, ${fault}`);
    });
    assert.deepEqual(faults, []);
  });
}

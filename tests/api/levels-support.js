// Tables with factors of many levels, and the same indicators as plain numbers.
import assert from "node:assert/strict";
import { createEngine } from "linlab";

export const engine = await createEngine();

const label = (prefix, k) => `${prefix}${String(k).padStart(4, "0")}`;

/** Every level has a row. `region` is constant within each `id`, and `site` crosses it. */
export function levelled(seed, rows, levels, sites = 12) {
  let stream = 0;
  const draw = (kind) => Array.from(engine.draw({ kind }, { n: rows, seed, stream: stream++ }));
  const codes = (size) => draw("uniform").map((u, i) => (i < size ? i : Math.floor(u * size)));
  const [x, z, noise, effects] = Array.from({ length: 4 }, () => draw("gaussian"));
  const [ids, u, v] = [codes(levels), draw("uniform"), draw("uniform")];
  const score = x.map((value, i) => 0.6 * value - 0.3 * z[i] + 0.3 * effects[ids[i]]);
  return {
    ...{ x, z, number: ids },
    id: ids.map((k) => label("i", k)),
    site: codes(sites)
      .reverse()
      .map((k) => label("s", k)),
    region: ids.map((k) => label("r", k % 10)),
    pair: x.map((_, i) => (i % 2 ? "odd" : "even")),
    ofLevel: ids.map((k) => effects[k]),
    year: v.map((share) => 2000 + Math.floor(20 * share)),
    w: v.map((share) => 0.5 + 2 * share),
    o: v.map((share) => share / 3),
    y: score.map((mean, i) => mean + noise[i]),
    yes: score.map((odds, i) => Number(u[i] < 1 / (1 + Math.exp(-odds)))),
    count: score.map((log, i) => Math.floor(-Math.exp(log + 1) * Math.log(u[i]))),
    size: score.map((log, i) => Math.exp(log / 2 + noise[i] / 4)),
  };
}

/** The request with each column of its design as a column of numbers, under the same name. */
export function asNumbers({ columns, formula, model }) {
  const design = engine.design({ columns, formula, model: { kind: "ols" } });
  const intercept = design.terms[0] === "(intercept)";
  const entries = design.terms.map((name, j) => [name, design.columns[j]]).slice(Number(intercept));
  return {
    columns: { ...columns, ...Object.fromEntries(entries) },
    target: formula.split(" ")[0],
    features: entries.map(([name]) => name),
    model: { ...model, intercept },
  };
}

/** Numbers agree relative to the largest in their list, and all else exactly. */
export function assertSame(got, wanted, tolerance, path = "result", size = 0) {
  if (typeof wanted === "number" && Number.isFinite(wanted)) {
    const allowed = tolerance * Math.max(Math.abs(wanted), size, 1e-3);
    assert.ok(got !== null && Math.abs(got - wanted) <= allowed, `${path}: ${got}, not ${wanted}`);
  } else if (wanted && typeof wanted === "object") {
    assert.deepEqual(Object.keys(got ?? {}), Object.keys(wanted), path);
    const finite = Object.values(wanted).filter(Number.isFinite).map(Math.abs);
    const typical = "length" in wanted ? finite.sort((a, b) => a - b)[finite.length >> 1] : 0;
    for (const key of Object.keys(wanted)) {
      assertSame(got[key], wanted[key], tolerance, `${path}.${key}`, typical);
    }
  } else {
    assert.equal(got, wanted, path);
  }
}

const picked = (record, keys) => Object.fromEntries(keys.map((key) => [key, record[key]]));

const VERDICTS = ["status", "notes", "rank", "conditionNumber", "scaling", "dfResidual"];
const ESTIMATES = [
  ...["coefficients", "standardErrors", "lower", "upper", "objective", "deviance", "nullDeviance"],
  ...["dispersion", "effectiveDf", "rSquared", "overallTest", "aic"],
];

/** Fits both ways, and compares all that can be asked of the fit. Returns the sparse one. */
export function assertAsDense(request, tolerance = 1e-9) {
  const twin = asNumbers(request);
  const [sparse, dense] = [engine.fit(request), engine.fit(twin)];
  const compare = (name, ask) =>
    assertSame(ask(sparse, request.columns), ask(dense, twin.columns), tolerance, name);
  compare("fit", (fit) => picked(fit, VERDICTS));
  if (dense.status !== "converged") return sparse;
  compare("fit", (fit) => picked(fit, ESTIMATES));
  compare("predict", (fit, columns) => engine.predict(fit, columns));
  compare("vif", (fit, columns) => engine.vif(fit, columns));
  if (!dense.evidence || dense.standardErrors.every((error) => error === null)) return sparse;
  compare("interval", (fit, columns) => engine.predict(fit, columns, { interval: "mean" }));
  // The root of a deviance that is only rounding has half its digits.
  compare("influence", (fit, columns) => {
    const { residuals, standardizedResiduals, ...rest } = engine.influence(fit, columns);
    return { ...rest, squares: residuals.map((residual) => residual ** 2) };
  });
  return sparse;
}

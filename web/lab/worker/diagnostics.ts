import type { Engine } from "../../api/index.ts";
import type { Point } from "../../marks/index.ts";
import { attempt } from "../problem.ts";
import type { Diagnostics } from "../results.ts";
import { cloudsOf } from "./cloud.ts";
import { asClassical, type Fitted, isClassical } from "./fitting.ts";
import { type Bench, requestOf } from "./request.ts";
import type { Steps } from "./steps.ts";
import { namerOf } from "./table.ts";

type Values = (number | null)[];

const LISTED = 5;
/** More rows would not move the drawn trend. */
const MOST_TRENDED = 50_000;

/** The positions of the largest few, in one pass. */
function largestOf(values: Values): number[] {
  let top: number[] = [];
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (value === null || (top.length === LISTED && value <= Number(values[top[LISTED - 1]])))
      continue;
    top = [...top, i].sort((a, b) => Number(values[b]) - Number(values[a])).slice(0, LISTED);
  }
  return top;
}

function quantilesOf(engine: Engine, values: Values): Values {
  const quantiles = engine.normalQuantiles(values.filter((value) => value !== null)).reverse();
  return values.map((value) => (value === null ? null : (quantiles.pop() as number)));
}

/** The means of groups of rows with like fitted values. */
function trendOf(engine: Engine, xs: number[], ys: Values): Point[] {
  const stride = Math.ceil(xs.length / MOST_TRENDED);
  const isTaken = (_: unknown, i: number): boolean => i % stride === 0 && ys[i] !== null;
  const [keys, values] = [xs.filter(isTaken), ys.filter(isTaken) as number[]];
  const count = Math.min(12, Math.floor(Math.sqrt(keys.length) / 1.5));
  if (count < 3) return [];
  const bins = engine.bins(keys, { values, count, quantiles: true }).filter(({ size }) => size > 0);
  return bins.map(({ meanKey, mean }) => [meanKey as number, mean as number]);
}

/** Whether a polynomial in the fitted values explains a share of `ys` that is neither chance nor tiny. */
function follows(engine: Engine, xs: number[], ys: Values, degree: number): boolean {
  const formula = `y ~ poly(x, ${degree})`;
  const { value: fit } = attempt(() =>
    engine.fit({ columns: { x: xs, y: ys }, formula, model: { kind: "ols" } }),
  );
  return (fit?.pValues[degree] ?? 1) < 0.01 && (fit?.rSquared ?? 0) > 0.02;
}

function plainDiagnostics(bench: Bench, { rows }: Fitted, means: number[], actual: Float64Array) {
  const { engine } = bench;
  const residuals = means.map((mean, i) => actual[i] - mean);
  const scatters = [
    { xs: means, ys: residuals },
    { xs: engine.normalQuantiles(residuals), ys: residuals },
  ];
  const [own, quantiles] = cloudsOf(scatters, rows, namerOf(bench));
  const trend = trendOf(engine, means, residuals);
  return {
    residuals: own,
    quantiles,
    trend,
    rank: 0,
    influential: [],
    isCurved: false,
    isUneven: false,
  };
}

/** R's four plots for least squares and GLMs; for other regressions, the first two. */
export function* diagnosticsOf(
  bench: Bench,
  fitted: Fitted,
  means: number[],
  actual: Float64Array,
): Steps<Diagnostics | undefined> {
  const { engine } = bench;
  const { fit } = fitted;
  yield 0;
  if (!isClassical(fit)) {
    const isDrawable = !fit.classes && means.every(Number.isFinite);
    return isDrawable ? plainDiagnostics(bench, fitted, means, actual) : undefined;
  }
  const influence = engine.influence(asClassical(fit), requestOf(bench, fitted).columns);
  yield 0.4;
  // A row of weight 0 has no influence.
  const rows = influence.rows.map((i) => fitted.rows[i]);
  const {
    fitted: fits,
    residuals,
    leverage,
    standardizedResiduals: standard,
    cooksDistance: cook,
  } = influence;
  const roots = standard.map((r) => (r === null ? null : Math.sqrt(Math.abs(r))));
  const scatters = [
    { xs: fits, ys: residuals },
    { xs: quantilesOf(engine, standard), ys: standard },
    { xs: fits, ys: roots },
    { xs: leverage, ys: standard },
  ];
  yield 0.5;
  const nameOf = namerOf(bench);
  const clouds = cloudsOf(scatters, rows, nameOf);
  const largest = largestOf(cook);
  // Rounding is all that is left of an exact fit.
  const isNoisy = fit.model.kind === "ols" && (fit.rSquared ?? 1) < 1 - 1e-12;
  const squares = standard.map((r) => (r === null ? null : r * r));
  yield 0.6;
  const trend = trendOf(engine, fits, residuals);
  const spreadTrend = trendOf(engine, fits, roots);
  yield 0.8;
  return {
    ...{ residuals: clouds[0], quantiles: clouds[1], spread: clouds[2], leverage: clouds[3] },
    ...{ trend, spreadTrend },
    rank: fit.rank ?? fit.terms.length,
    influential: largest.map((i) => ({
      ...{ row: rows[i], name: nameOf(rows[i]), leverage: leverage[i], cook: cook[i] },
      studentized: influence.studentizedResiduals[i],
    })),
    isCurved: isNoisy && follows(engine, fits, residuals, 2),
    isUneven: isNoisy && follows(engine, fits, squares, 1),
  };
}

import {
  type Bin,
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
} from "../../../kit/index.ts";
import { clamp, linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { withFewerFeatures } from "../../shared/fewer-features.ts";

const BUDGETS: Range = [0, 2.5];
const COUNTS: Range = [-9, 32];

/** The Poisson model and the straight line, fitted to the same days. */
function fitBoth(engine: Engine, data: NumericDataset, budgets: Range, counts: Range) {
  const { budget, visits } = data.columns;
  const poisson = engine.fit({ ...data, model: { kind: "glm", family: "poisson" } });
  const line = engine.fit({ ...data, model: { kind: "ols" } });
  const [byPoisson, byLine] = [poisson, line].map(
    (fit) => engine.predict(fit, data.columns).values,
  );
  const missesOf = (predicted: number[]): Bin[] => {
    const values = visits.map((count, i) => count - predicted[i]);
    return engine.bins(budget, { values, range: budgets, count: 7 }).filter(({ size }) => size > 0);
  };
  return {
    ...{ data, budgets, counts, poisson, line, byPoisson, byLine },
    lowest: engine.summarize(byLine).min,
    misses: { poisson: missesOf(byPoisson), line: missesOf(byLine) },
  };
}

export type Fitted = ReturnType<typeof fitBoth>;

/** The simulated days, whose true means are known. */
export const fitted = memo((engine: Engine, seed: number, n: number) => {
  const data = engine.sample("visits", { seed, n });
  const { visits, mean } = data.columns;
  const fits = fitBoth(engine, data, BUDGETS, COUNTS);
  const quartilesOf = (values: number[]): Bin[] =>
    engine.bins(mean, { values, count: 4, quantiles: true });
  return {
    ...fits,
    truth: data.truth,
    poissonError: engine.compare(fits.byPoisson, mean).meanSquaredError,
    lineError: engine.compare(fits.byLine, mean).meanSquaredError,
    quartiles: quartilesOf(visits),
    spreadOfMeans: quartilesOf(mean)[3].variance,
  };
});

/** The days as the reader has left them. Their own points need only one feature and a count. */
export const daysOf = memo((engine: Engine, seed: number, n: number, edits: Edits) => {
  const options = { seed, n, features: ["budget"] };
  const { asked, data } = withFewerFeatures(engine, "visits", options, edits);
  if (Object.keys(edits).length === 0) return { asked, data, fits: fitted(engine, seed, n) };
  const top = 1.25 * Math.max(...data.targets, 4);
  const counts: Range = data.isOwn ? [-0.28 * top, top] : COUNTS;
  return { asked, data, fits: fitBoth(engine, data.table, data.span(0, BUDGETS), counts) };
});

export interface Forecasts {
  curves: { poisson: Point[]; line: Point[] };
  means: { poisson: number; line: number };
  lineDeviation: number;
  /** Each point is (probability, count). Among many counts, a bar stands for every `stride`th. */
  bars: Point[];
  stride: number;
  bell: Point[];
  negative: Point[];
  negativeMass: number;
}

const MOST_BARS = 150;

/** What each model expects of one kind of day: along the budgets, and in full at one budget. */
export function forecasts(engine: Engine, fits: Fitted, at: number, weekend: number): Forecasts {
  const budgets = linspace(fits.budgets, 40);
  const days = { budget: [at, ...budgets], weekend: new Array(41).fill(weekend) };
  const [poisson, ...poissonCurve] = engine.predict(fits.poisson, days).values;
  const [line, ...lineCurve] = engine.predict(fits.line, days).values;

  const lineDeviation = fits.line.residualSd || 1;
  const gaussian = { kind: "gaussian", mean: line, scale: lineDeviation } as const;
  const bellOver = (ys: number[]): Point[] => zip(engine.density(gaussian, ys).densities, ys);
  const [bottom, top] = fits.counts;
  const stride = Math.ceil(top / MOST_BARS);
  const counts = Array.from({ length: top / stride + 1 }, (_, k) => k * stride);
  const member = { kind: "poisson", mean: clamp(poisson, [1e-9, 1e12]) } as const;
  return {
    curves: { poisson: zip(budgets, poissonCurve), line: zip(budgets, lineCurve) },
    means: { poisson, line },
    lineDeviation,
    stride,
    bars: zip(engine.density(member, counts).densities, counts),
    bell: bellOver(linspace(fits.counts, 120)),
    negative: bellOver(linspace([bottom, 0], 19)),
    negativeMass: engine.respond("probit", [-line / lineDeviation]).means[0],
  };
}

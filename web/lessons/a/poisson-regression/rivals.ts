import { type Bin, type Engine, memo } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const BUDGETS: Range = [0, 2.5];
export const COUNTS: Range = [-9, 32];

/** The Poisson model and the straight line, fitted to the same days. */
export const fitted = memo((engine: Engine, seed: number, n: number) => {
  const data = engine.sample("visits", { seed, n });
  const { budget, visits, mean } = data.columns;
  const poisson = engine.fit({ ...data, model: { kind: "glm", family: "poisson" } });
  const line = engine.fit({ ...data, model: { kind: "ols" } });
  const [byPoisson, byLine] = [poisson, line].map(
    (fit) => engine.predict(fit, data.columns).values,
  );
  const missesOf = (predicted: number[]): Bin[] => {
    const values = visits.map((count, i) => count - predicted[i]);
    return engine.bins(budget, { values, range: BUDGETS, count: 7 });
  };
  const quartilesOf = (values: number[]): Bin[] =>
    engine.bins(mean, { values, count: 4, quantiles: true });
  return {
    ...{ data, poisson, line },
    lowest: engine.summarize(byLine).min,
    poissonError: engine.compare(byPoisson, mean).meanSquaredError,
    lineError: engine.compare(byLine, mean).meanSquaredError,
    misses: { poisson: missesOf(byPoisson), line: missesOf(byLine) },
    quartiles: quartilesOf(visits),
    spreadOfMeans: quartilesOf(mean)[3].variance,
  };
});

export type Fitted = ReturnType<typeof fitted>;

export interface Forecasts {
  curves: { poisson: Point[]; line: Point[] };
  means: { poisson: number; line: number };
  lineDeviation: number;
  /** Each point is (probability, count). */
  bars: Point[];
  bell: Point[];
  negative: Point[];
  negativeMass: number;
}

/** The midpoints of strips 0.1 wide, from far below any prediction up to 0. */
const BELOW_ZERO = linspace([-29.95, -0.05], 300);

/** What each model expects of one kind of day: along the budgets, and in full at one budget. */
export function forecasts(engine: Engine, fits: Fitted, at: number, weekend: number): Forecasts {
  const budgets = linspace(BUDGETS, 40);
  const days = { budget: [at, ...budgets], weekend: new Array(41).fill(weekend) };
  const [poisson, ...poissonCurve] = engine.predict(fits.poisson, days).values;
  const [line, ...lineCurve] = engine.predict(fits.line, days).values;

  const lineDeviation = fits.line.residualSd ?? 1;
  const gaussian = { kind: "gaussian", mean: line, scale: lineDeviation } as const;
  const bellOver = (ys: number[]): Point[] => zip(engine.density(gaussian, ys).densities, ys);
  const counts = linspace([0, COUNTS[1]], COUNTS[1] + 1);
  return {
    curves: { poisson: zip(budgets, poissonCurve), line: zip(budgets, lineCurve) },
    means: { poisson, line },
    lineDeviation,
    bars: zip(engine.density({ kind: "poisson", mean: poisson }, counts).densities, counts),
    bell: bellOver(linspace(COUNTS, 83)),
    negative: bellOver(linspace([COUNTS[0], 0], 19)),
    negativeMass: 0.1 * engine.summarize(engine.density(gaussian, BELOW_ZERO).densities).sum,
  };
}

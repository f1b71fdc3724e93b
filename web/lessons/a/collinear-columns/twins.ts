import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
} from "../../../kit/index.ts";
import type { Point, Range } from "../../../marks/index.ts";

export const SOLVERS = ["normal", "qr", "svd", "ridge"] as const;
export const TWINS = ["equal", "unequal", "rounded"] as const;
export type Solver = (typeof SOLVERS)[number];
export type Twin = (typeof TWINS)[number];

export const SEED = 5;
export const SQUARE_METRES_PER_FOOT = 0.09290304;
const LAMBDA = 0.02;
const ORDERS = 24;
/** About the deviation of the simulated prices, which the charts are laid out for. */
const USUAL_DEVIATION = 130;

/** The houses in their own units, with their area a second time. */
export function withMetres(
  engine: Engine,
  houses: NumericDataset,
  isRounded = false,
): NumericDataset {
  const { area, bedrooms, price } = houses.columns;
  const exact = area.map((feet) => feet * SQUARE_METRES_PER_FOOT);
  // To about a hundredth of the deviation: for the houses, to whole square metres.
  const grain = 10 ** Math.round(Math.log10(engine.summarize(exact).deviation / 100)) || 1;
  const metres = isRounded ? exact.map((value) => grain * Math.round(value / grain)) : exact;
  return {
    columns: { area, metres, bedrooms, price },
    target: "price",
    features: ["area", "metres", "bedrooms"],
  };
}

function twinHouses(engine: Engine, houses: NumericDataset, twin: Twin): NumericDataset {
  const { columns, target, features } = engine.standardize(
    withMetres(engine, houses, twin === "rounded"),
  );
  const scale = twin === "unequal" ? SQUARE_METRES_PER_FOOT : 1;
  const metres = columns.metres.map((value) => value * scale);
  return { columns: { ...columns, metres }, target, features };
}

export function solve(engine: Engine, data: NumericDataset, solver: Solver): number[] {
  if (solver === "ridge") {
    return engine.optimum({ ...data, loss: "squared", lambda: LAMBDA }).coefficients;
  }
  return engine.fit({ ...data, model: { kind: "ols", solver } }).coefficients;
}

function reordered(data: NumericDataset, order: number[]): NumericDataset {
  const entries = Object.entries(data.columns).map(([name, column]) => [
    name,
    order.map((row) => column[row]),
  ]);
  return { ...data, columns: Object.fromEntries(entries) };
}

/** The two area weights among (intercept, area, metres, bedrooms). */
export function twinWeights(coefficients: readonly number[]): Point {
  return [coefficients[1], coefficients[2]];
}

/** One solver's answer, its answers to shuffled copies of the table, and the valley they lie in. */
export const twinValley = memo(
  (engine: Engine, seed: number, edits: Edits, twin: Twin, solver: Solver) => {
    const houses = pointSet(engine, "house", { seed }, edits);
    const data = twinHouses(engine, houses.table, twin);
    const problem = { ...data, loss: "squared" } as const;
    const answer = solve(engine, data, solver);
    const shuffled = Array.from({ length: ORDERS }, (_, k) => {
      const order = engine.shuffle(data.columns.price.length, k + 1);
      return twinWeights(solve(engine, reordered(data, order), solver));
    });

    // The view depends on the data alone, so that it holds still from one solver to the next.
    const shortest = twinWeights(solve(engine, data, "svd"));
    const zoom =
      (houses.isOwn && engine.summarize(houses.targets).deviation / USUAL_DEVIATION) || 1;
    const reach = Math.max(270 * zoom, 1.4 * Math.hypot(...shortest));
    const middle = houses.isOwn ? 0 : 50;
    const range: Range = [middle - reach, middle + reach];
    const minimized = { ...problem, lambda: solver === "ridge" ? LAMBDA : 0 };
    const surface = engine.surface(minimized, {
      ...{ x: range, y: range, size: 44 },
      origin: [answer[0], 0, 0, answer[3]],
      across: [0, 1, 0, 0],
      up: [0, 0, 1, 0],
    });

    const { hessian } = engine.evaluate(minimized);
    const { vectors, conditionNumber } = engine.spectrum(hessian);
    const slice = engine.spectrum([hessian[1], hessian[2]].map(twinWeights));
    const flattest = vectors[0].map((entry) => entry * Math.sign(vectors[0][2]));
    const { scores } = engine.evaluate(problem, answer);
    return {
      houses,
      zoom,
      data,
      problem,
      answer,
      scores,
      shuffled,
      reach,
      range,
      surface,
      slice,
      flattest,
      conditionNumber,
    };
  },
);

export type Valley = ReturnType<typeof twinValley>;

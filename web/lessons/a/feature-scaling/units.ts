import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
} from "../../../kit/index.ts";
import { logspace, type Point } from "../../../marks/index.ts";
import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

/** Ten to a decade, up to 10^10. The closed form reaches any of them at once. */
export const STEPS = [0, ...new Set(logspace([1, 1e10], 101).map(Math.round))];
/** A run finishes when J - J* has shrunk to this share of its first value. */
export const FINISH = 1e-10;

/** About what the simulated houses have: the deviation of price, and the size of each feature. */
const USUAL = { deviation: 130, area: 2500, bedrooms: 3.7 };

/** The houses, or the reader's table with the factors that make the figure suit it. */
export const housesOf = memo((engine: Engine, seed: number, edits: Edits) => {
  const houses = pointSet(engine, "house", { seed }, edits);
  if (!houses.isOwn) return { houses, baseUnit: 1, targetScale: 1, secondScale: 1 };
  const { area, bedrooms, price } = houses.table.columns;
  const sizeOf = (column: number[]): number =>
    engine.summarize(column).norm / Math.sqrt(column.length) || 1;
  const secondScale = sizeOf(bedrooms) / USUAL.bedrooms;
  return {
    houses,
    /** The power of ten that puts the two columns' balance where the slider has it for the houses. */
    baseUnit: 10 ** Math.round(Math.log10(sizeOf(area) / USUAL.area / secondScale)),
    targetScale: engine.summarize(price).deviation / USUAL.deviation || 1,
    secondScale,
  };
});

export type Houses = ReturnType<typeof housesOf>;

function inUnits(houses: NumericDataset, unit: number): NumericDataset {
  const area = houses.columns.area.map((squareFeet) => squareFeet / unit);
  return { ...houses, columns: { ...houses.columns, area } };
}

/** Gradient descent from 0 at 1 / lambda_max, with area measured in `unit` square feet. */
function descend(engine: Engine, seed: number, edits: Edits, unit: number, standardized = false) {
  const rescaled = inUnits(housesOf(engine, seed, edits).houses.table, unit);
  const data = standardized ? engine.standardize(rescaled) : rescaled;
  const problem = { ...data, loss: "squared" } as const;
  const { hessian } = engine.evaluate(problem);
  const { values, conditionNumber } = engine.spectrum(hessian);
  const stepSize = 1 / values[2];
  const run = engine.forecast(problem, { stepSize, steps: STEPS, ratio: FINISH });
  return {
    ...run,
    data,
    stepSize,
    conditionNumber,
    least: engine.evaluate(problem, run.optimum).value,
    /** The diagonal of X'X / n holds each column's mean square. */
    sizes: hessian.map((row, j) => Math.sqrt(row[j])),
    /** The curvature in the plane of the two slopes. */
    valley: slopesSpectrum(engine, hessian),
    progress: run.trace
      .slice(1)
      .map(({ step, gap }): Point => [step, gap / (run.trace[0].gap || 1)]),
  };
}

export type Descent = ReturnType<typeof descend>;

export const ownRun = memo(descend);

export const rivals = memo((engine: Engine, seed: number, edits: Edits) => ({
  raw: descend(engine, seed, edits, 1),
  thousands: descend(engine, seed, edits, 1000 * housesOf(engine, seed, edits).baseUnit),
  standard: descend(engine, seed, edits, 1, true),
}));

import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { logspace, type Point } from "../../../marks/index.ts";
import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

/** Ten to a decade, up to 10^10. The closed form reaches any of them at once. */
export const STEPS = [0, ...new Set(logspace([1, 1e10], 101).map(Math.round))];
/** A run finishes when J - J* has shrunk to this share of its first value. */
export const FINISH = 1e-10;

function inUnits(houses: NumericDataset, unit: number): NumericDataset {
  const area = houses.columns.area.map((squareFeet) => squareFeet / unit);
  return { ...houses, columns: { ...houses.columns, area } };
}

/** Gradient descent from 0 at 1 / lambda_max, with area measured in `unit` square feet. */
function descend(engine: Engine, seed: number, unit: number, standardized = false) {
  const rescaled = inUnits(engine.sample("house", { seed }), unit);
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
    progress: run.trace.slice(1).map(({ step, gap }): Point => [step, gap / run.trace[0].gap]),
  };
}

export type Descent = ReturnType<typeof descend>;

export const ownRun = memo(descend);

export const rivals = memo((engine: Engine, seed: number) => ({
  raw: descend(engine, seed, 1),
  thousands: descend(engine, seed, 1000),
  standard: descend(engine, seed, 1, true),
}));

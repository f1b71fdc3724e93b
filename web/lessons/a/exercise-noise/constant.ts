import type { Engine, Loss, NumericDataset } from "../../../kit/index.ts";

export interface ConstantFits {
  squared: number;
  huber: number;
  absolute: number;
}

export function readings(last: number): NumericDataset {
  return { columns: { y: [1, 2, 3, 4, last] }, target: "y", features: [] };
}

export function fitConstants(engine: Engine, last: number, delta: number): ConstantFits {
  // Rounded, so that a fit which lands on a reading leaves it no residual.
  const fit = (loss: Loss): number =>
    Number(engine.optimum({ ...readings(last), ...loss }).coefficients[0].toFixed(7));
  return {
    squared: fit({ loss: "squared" }),
    huber: fit({ loss: "huber", delta }),
    absolute: fit({ loss: "absolute" }),
  };
}

import type { Engine, Loss, NumericDataset } from "../../../kit/index.ts";

export const LOSSES = ["squared", "huber", "absolute"] as const;

export interface ConstantFit {
  name: (typeof LOSSES)[number];
  estimate: number;
  /** Minus the slope of each reading's loss. */
  pulls: number[];
}

export function readings(last: number): NumericDataset {
  return { columns: { y: [1, 2, 3, 4, last] }, target: "y", features: [] };
}

export function lossNamed(name: ConstantFit["name"], delta: number): Loss {
  return name === "huber" ? { loss: name, delta } : { loss: name };
}

export function fitConstants(engine: Engine, last: number, delta: number): ConstantFit[] {
  const data = readings(last);
  return LOSSES.map((name) => {
    const loss = lossNamed(name, delta);
    // Rounded, so that a fit which lands on a reading leaves it no residual.
    const estimate = Number(engine.optimum({ ...data, ...loss }).coefficients[0].toFixed(7));
    const { slopes } = engine.evaluate({ ...data, ...loss }, [estimate]);
    return { name, estimate, pulls: slopes.map((slope) => -slope) };
  });
}

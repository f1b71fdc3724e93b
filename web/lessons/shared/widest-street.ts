import type { Engine, NumericDataset, SvmFit } from "../../kit/index.ts";

export const HARD_MARGIN = { kind: "svm", margin: "hard", maxIterations: 50_000 } as const;

/** A linear fit always has coefficients. They are all 0 if no hard margin exists. */
export type LinearSvm = SvmFit & { coefficients: number[] };

export function widestStreet(engine: Engine, table: NumericDataset): LinearSvm {
  return engine.fit({ ...table, model: HARD_MARGIN }) as LinearSvm;
}

export function softStreet(
  engine: Engine,
  table: NumericDataset,
  C: number,
  tolerance = 1e-4,
): LinearSvm {
  return engine.fit({ ...table, model: { kind: "svm", C, tolerance } }) as LinearSvm;
}

import {
  type Engine,
  type Kernel,
  memo,
  type NumericDataset,
  type SvmFit,
} from "../../../kit/index.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const KERNELS = ["linear", "quadratic", "gaussian"] as const;

export function kernelNamed(name: (typeof KERNELS)[number], gamma: number): Kernel {
  if (name === "quadratic") return { kernel: "poly", degree: 2, gamma: 1, coef0: 1 };
  return name === "gaussian" ? { kernel: "rbf", gamma } : { kernel: "linear" };
}

const freshRings = memo((engine, seed: number) => testSample(engine, "rings", { seed, n: 1000 }));

/** An SVM with C = 10, and how it does on fresh rings. */
export function train(
  engine: Engine,
  table: NumericDataset,
  kernel: Kernel,
  seed: number,
): { fit: SvmFit; trainAccuracy: number; testAccuracy: number } {
  const fit = engine.fit({ ...table, model: { kind: "svm", C: 10, tolerance: 1e-4, ...kernel } });
  const fresh = freshRings(engine, seed);
  return {
    fit,
    trainAccuracy: graded(engine, fit, table).accuracy,
    testAccuracy: graded(engine, fit, fresh).accuracy,
  };
}

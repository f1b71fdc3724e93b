import {
  type Engine,
  type Kernel,
  memo,
  type NumericDataset,
  type PointSet,
  type SvmFit,
} from "../../../kit/index.ts";
import { heldOut } from "../../shared/held-out.ts";
import { graded, testSample } from "../../shared/scoring.ts";

export const KERNELS = ["linear", "quadratic", "gaussian"] as const;

export function kernelNamed(name: (typeof KERNELS)[number], gamma: number): Kernel {
  if (name === "quadratic") return { kernel: "poly", degree: 2, gamma: 1, coef0: 1 };
  return name === "gaussian" ? { kernel: "rbf", gamma } : { kernel: "linear" };
}

const freshRings = memo((engine, seed: number) => testSample(engine, "rings", { seed, n: 1000 }));

function fitTo(engine: Engine, table: NumericDataset, kernel: Kernel): SvmFit {
  return engine.fit({ ...table, model: { kind: "svm", C: 10, tolerance: 1e-4, ...kernel } });
}

/** Of a second SVM, on the rows that were kept from it. Null if too few are left to fit one. */
function heldOutAccuracy(engine: Engine, table: NumericDataset, kernel: Kernel): number | null {
  const { training, test } = heldOut(table);
  if (new Set(training.columns.y).size < 2) return null;
  return graded(engine, fitTo(engine, training, kernel), test).accuracy;
}

/** An SVM with C = 10, and how it does on points that it has not seen. */
export function train(
  engine: Engine,
  { table, isOwn }: Pick<PointSet, "table" | "isOwn">,
  kernel: Kernel,
  seed: number,
): { fit: SvmFit; trainAccuracy: number; testAccuracy: number | null } {
  const fit = fitTo(engine, table, kernel);
  return {
    fit,
    trainAccuracy: graded(engine, fit, table).accuracy,
    testAccuracy: isOwn
      ? heldOutAccuracy(engine, table, kernel)
      : graded(engine, fit, freshRings(engine, seed)).accuracy,
  };
}

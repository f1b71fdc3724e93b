import { type Edits, type Engine, memo, pointSet, Refusal } from "../../../kit/index.ts";
import { linspace, type Point, type Range } from "../../../marks/index.ts";

export const LARGEST = 3;

/** An axis that goes a little past the limit 2 / lambda. */
export function stepSizesFor(largest: number): Range {
  return [0, 0.8 * (LARGEST / largest)];
}

/** `own` holds the eigenvalues of least squares on the reader's points, once standardized. */
export const pointsOf = memo((engine: Engine, edits: Edits) => {
  const points = pointSet(engine, "pair", {}, "sample" in edits ? edits : {});
  if (!points.isOwn) return { points };
  const { scaling: _, ...table } = engine.standardize(points.table);
  const { hessian } = engine.evaluate({ ...table, loss: "squared" });
  const { values, conditionNumber } = engine.spectrum(hessian);
  if (conditionNumber > 1e12) throw new Refusal("rank-deficient");
  return { points, own: values };
});

/** A least-squares problem with these eigenvalues and its minimum at zero. */
export function bowl(eigenvalues: readonly number[]) {
  const n = eigenvalues.length;
  // X is diagonal, so X'X / n has the eigenvalues on its diagonal.
  const entries = eigenvalues.map((value, k): [string, number[]] => [
    `x${k + 1}`,
    eigenvalues.map((_, row) => (row === k ? Math.sqrt(n * value) : 0)),
  ]);
  const columns = { ...Object.fromEntries(entries), y: eigenvalues.map(() => 0) };
  const features = entries.map(([name]) => name);
  return { columns, target: "y", features, loss: "squared", intercept: false } as const;
}

export function spectrumOf(engine: Engine, eigenvalues: readonly number[]) {
  return engine.spectrum(engine.evaluate(bowl(eigenvalues)).hessian);
}

/** |1 - alpha lambda| for each eigenvalue. */
export function shares(engine: Engine, eigenvalues: readonly number[], stepSize: number): number[] {
  return engine.forecast(bowl(eigenvalues), { stepSize }).factors.map(Math.abs);
}

/** Each direction's share against the step size, and the largest of them. */
export const shareCurves = memo((engine: Engine, eigenvalues: number[]) => {
  const { bestStep, bestRate } = spectrumOf(engine, eigenvalues);
  const axis = stepSizesFor(Math.max(...eigenvalues));
  // The curves are straight between these step sizes.
  const bends = [1e-6, axis[1], bestStep, ...eigenvalues.map((value) => 1 / value)];
  const stepSizes = bends.filter((step) => step <= axis[1]).sort((a, b) => a - b);
  const rows = stepSizes.map((step) => shares(engine, eigenvalues, step));
  return {
    axis,
    bestStep,
    bestRate,
    curves: eigenvalues.map((_, k) => stepSizes.map((step, i): Point => [step, rows[i][k]])),
    envelope: stepSizes.map((step, i): Point => [step, Math.max(...rows[i])]),
  };
});

export const LAST_STEP = 30;
export const STEPS = linspace([0, LAST_STEP], LAST_STEP + 1);

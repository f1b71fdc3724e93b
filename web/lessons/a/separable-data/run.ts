import { type Edits, type Engine, memo, type Plane, pointSet } from "../../../kit/index.ts";
import { safeStep } from "../../shared/descent.ts";
import { type Checkpoint, descendNow, logStops } from "../../shared/long-descent.ts";

import { rescaled } from "../../shared/rescaled.tsx";

const PLANE: Plane = { x: [-5, 5], y: [-4.2, 4.2] };
export const LAMBDA = 0.01;
export const STOPS = logStops(5);
/** These fit a frame. The rest of the run follows in the background. */
export const EARLY_STOPS = logStops(3);

export interface Setting {
  data: "sep" | "four";
  penalty: boolean;
  edits: Edits;
  seed: number;
}

export function normOf({ coefficients }: Pick<Checkpoint, "coefficients">): number {
  return Math.hypot(...coefficients);
}

/** In degrees; null if either vector is missing or zero. */
export function angleBetween(a: readonly number[], b: readonly number[] | null): number | null {
  const lengths = Math.hypot(...a) * Math.hypot(...(b ?? []));
  if (!b || lengths === 0) return null;
  const cosine = a.reduce((sum, entry, j) => sum + entry * b[j], 0) / lengths;
  return (Math.acos(Math.min(Math.max(cosine, -1), 1)) * 180) / Math.PI;
}

export const begin = memo((engine: Engine, { data, penalty, edits, seed }: Setting) => {
  const sample = rescaled(pointSet(engine, data, { seed }, edits), PLANE);
  const problem = { ...sample.table, loss: "logistic", lambda: penalty ? LAMBDA : 0 } as const;
  const descent = {
    problem,
    stepSize: data === "four" && !sample.isOwn ? 1 : safeStep(engine, problem),
  };
  return {
    sample,
    descent,
    early: descendNow(engine, descent, EARLY_STOPS),
    widest: engine.mistakeBound(sample.table),
  };
});

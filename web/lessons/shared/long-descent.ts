import type { Engine, Problem } from "../../kit/index.ts";
import { logspace } from "../../marks/index.ts";

/** Where gradient descent stands after `step` steps. */
export interface Checkpoint {
  step: number;
  coefficients: number[];
  value: number;
}

export interface Descent {
  problem: Problem;
  stepSize: number;
}

/** A piece of about this many example-steps takes two milliseconds. */
const PIECE = 40_000;

/** Step 0, then ten stops to each power of ten, up to 10^decades. */
export function logStops(decades: number): number[] {
  const stops = logspace([1, 10 ** decades], 10 * decades + 1).map(Math.round);
  return [0, ...new Set(stops)];
}

/**
 * Gradient descent from 0, or on from the last of `known`, with a checkpoint at each stop.
 * It runs in short pieces, and yields the checkpoints so far after each.
 */
export function* descendInPieces(
  engine: Engine,
  { problem, stepSize }: Descent,
  stops: readonly number[],
  known: readonly Checkpoint[] = [],
): Generator<Checkpoint[], Checkpoint[]> {
  const longest = Math.ceil(PIECE / problem.columns[problem.target].length);
  const checkpoints = [...known];
  let latest = known.at(-1);
  for (const stop of stops.slice(known.length)) {
    do {
      const firstStep = latest?.step ?? 0;
      const maxIterations = Math.min(stop - firstStep, longest);
      const { coefficients, value } = engine.minimize(problem, {
        method: "gd",
        start: latest?.coefficients,
        tolerance: 0,
        trace: { every: longest },
        ...{ stepSize, firstStep, maxIterations },
      });
      latest = { step: firstStep + maxIterations, coefficients, value };
      if (latest.step === stop) checkpoints.push(latest);
      yield [...checkpoints];
    } while (latest.step < stop);
  }
  return checkpoints;
}

/** The same all at once, for a run that fits a frame. */
export function descendNow(
  engine: Engine,
  descent: Descent,
  stops: readonly number[],
): Checkpoint[] {
  return [...descendInPieces(engine, descent, stops)].at(-1) ?? [];
}

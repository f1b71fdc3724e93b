import type { Engine } from "../../../kit/index.ts";

/** Beyond these scores a double cannot hold e^z: it becomes infinite, or 0. */
export const OVERFLOW = Math.log(Number.MAX_VALUE);
export const UNDERFLOW = Math.log(Number.MIN_VALUE) - Math.LN2;

/** One way from scores to probabilities, with its working. */
export interface Route {
  exponents: number[];
  powers: number[];
  total: number;
  probabilities: number[];
}

function route(engine: Engine, exponents: number[], probabilities: number[]): Route {
  const powers = engine.respond("log", exponents).means;
  const total = powers.reduce((sum, power) => sum + power);
  return { exponents, powers, total, probabilities };
}

export function bothRoutes(engine: Engine, scores: number[]): Record<"naive" | "safe", Route> {
  const { naive, probabilities } = engine.softmax(scores);
  const lowered = scores.map((score) => score - Math.max(...scores));
  return { naive: route(engine, scores, naive), safe: route(engine, lowered, probabilities) };
}

export type Outcome = "agrees" | "overflows" | "underflows" | "losesDigits";

/** How the formula as written fares. */
export function outcomeOf(naive: Route, safe: Route): Outcome {
  if (naive.total === Infinity) return "overflows";
  if (naive.total === 0) return "underflows";
  const isClose = naive.probabilities.every((p, k) => Math.abs(p - safe.probabilities[k]) < 1e-6);
  return isClose ? "agrees" : "losesDigits";
}

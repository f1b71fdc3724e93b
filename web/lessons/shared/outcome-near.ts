import type { Family } from "../../kit/index.ts";

const SHORTEST_WAIT = 0.01;

/** The target that a press at this height stands for: one that the family can produce. */
export function outcomeNear(family: Family, height: number): number {
  if (family === "binomial") return Number(height > 0.5);
  if (family === "poisson") return Math.max(Math.round(height), 0);
  return family === "gamma" && height <= 0 ? SHORTEST_WAIT : height;
}

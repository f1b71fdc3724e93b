import { type Engine, memo } from "../../../kit/index.ts";
import { clamp, type Point, type Range, zip } from "../../../marks/index.ts";

// A vertical axis that changes smoothly: probability at 0, odds at 1, and log-odds at 2.

export const SCALES = ["probability", "odds", "logOdds"] as const;
export type ScaleName = (typeof SCALES)[number];

/** These two probabilities, odds of 1 to 20 and of 20 to 1, stay at the heights 0 and 1. */
const PINNED: Range = [1 / 21, 20 / 21];
export const HEIGHTS: Range = [-0.27, 1.22];
const INSIDE: Range = [1e-12, 1 - 1e-12];

/** First the ceiling rises out of sight, and then the floor sinks. */
function stretched(p: number, scale: number): number {
  if (scale < 1) return p / (1 - p + (1 - scale) ** 3 * p);
  const inside = clamp(p, INSIDE);
  // (odds^k - 1) / k tends to the logarithm as k tends to 0.
  const power = Math.max(2 - scale, 1e-9);
  return Math.expm1(power * Math.log(inside / (1 - inside))) / power;
}

/** Where a probability is drawn. */
export function heightOf(p: number, scale: number): number {
  const [low, high] = PINNED.map((pin) => stretched(pin, scale));
  return clamp((stretched(p, scale) - low) / (high - low), [-5, 5]);
}

export function placed(points: readonly (readonly number[])[], scale: number): Point[] {
  return points.map(([x, p]) => [x, heightOf(p, scale)]);
}

/** Each tick's probability, and its value on that scale. */
export const ticksOf = memo((engine: Engine, name: ScaleName): Point[] => {
  const values = {
    probability: [0, 0.25, 0.5, 0.75, 1],
    odds: [0, 1, 5, 10, 15, 20],
    logOdds: [-4, -2, 0, 2, 4],
  }[name];
  if (name === "logOdds") return zip(engine.respond("logit", values).means, values);
  return values.map((value) => [name === "odds" ? value / (1 + value) : value, value]);
});

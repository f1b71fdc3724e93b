// The arguments (theta, X, y) that many exercises take.
import type { Draws, Matrix, Vector } from "../../kit/index.ts";

type Arguments = [theta: Vector, X: Matrix, y: Vector];

/** How many columns a design of this size has, its ones included. */
export function widthFor(size: number): number {
  return size < 4 ? 2 : 3;
}

export function regression(draws: Draws, n: number): Arguments {
  const d = widthFor(n);
  return [draws.vector(d), draws.design(n, d), draws.vector(n)];
}

/** With labels 0 and 1, and scores that stay moderate. */
export function classification(draws: Draws, n: number): Arguments {
  const d = widthFor(n);
  return [draws.vector(d, 1, 0.25), draws.design(n, d, 2), draws.labels(n)];
}

/** Scores of 1000 and -1000: both wrong, and then both right. */
export const SURE_SCORES: Arguments[] = [
  [0, 1],
  [1, 0],
].map((y) => [
  [0, 1000],
  [
    [1, 1],
    [1, -1],
  ],
  y,
]);

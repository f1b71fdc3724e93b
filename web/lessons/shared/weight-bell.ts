import type { Engine } from "../../kit/index.ts";
import type { Point } from "../../marks/index.ts";

/** The weight exp(-(x - query)^2 / 2 tau^2) at each x, drawn `height` tall on the line `ground`. */
export function weightBell(
  engine: Engine,
  { query, tau }: { query: number; tau: number },
  { ground, height }: { ground: number; height: number },
  xs: readonly number[],
): Point[] {
  const gaussian = { kind: "gaussian", mean: query, scale: tau } as const;
  const [peak, ...densities] = engine.density(gaussian, [query, ...xs]).densities;
  return xs.map((x, i) => [x, ground + (height * densities[i]) / peak]);
}

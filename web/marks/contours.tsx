import type { JSX } from "preact";
import { useFrame } from "./frame.ts";
import { type Lattice, levelPaths } from "./level-sets.ts";
import { steady } from "./steady.ts";
import { type Color, type Stroke, strokeAttributes } from "./style.ts";

interface Levels {
  /** It should cover the chart. */
  of: Lattice;
  /** In place of the lattice's own, such as one layer of a grid's scores. */
  values?: ArrayLike<number>;
  levels: readonly number[];
}

const MOST_KEPT = 64;

/** Lines and tints of the same values share the outline of each level. */
const outlines = new WeakMap<object, { grid: string; paths: Map<number, string> }>();

function useLevelPaths({ of, values = of.values, levels }: Levels): string[] {
  const frame = useFrame();
  const grid = [
    frame.width,
    frame.height,
    frame.x.domain,
    frame.y.domain,
    of.xs[1],
    of.ys[1],
  ].join();
  const known = outlines.get(values);
  const isUsable = known?.grid === grid && known.paths.size < MOST_KEPT;
  const paths = isUsable ? known.paths : new Map<number, string>();
  outlines.set(values, { grid, paths });
  const missing = levels.filter((level) => !paths.has(level));
  if (missing.length > 0) {
    const drawn = levelPaths(frame, { ...of, values }, missing);
    for (const [i, level] of missing.entries()) paths.set(level, drawn[i]);
  }
  return levels.map((level) => paths.get(level) as string);
}

export const Contours = steady((props: Levels & Stroke): JSX.Element => {
  const style = strokeAttributes({ color: "muted", width: 1, ...props });
  return <path {...style} d={useLevelPaths(props).join("")} />;
});

interface ShadeProps extends Levels {
  color: Color;
  /** Tints where the values are under each level instead. */
  below?: boolean;
  /** Of each level's layer; they add up. */
  opacity?: number;
}

/** Tints where the values are over each level. */
export const Shade = steady((props: ShadeProps): JSX.Element => {
  const { x, y } = useFrame();
  const { xs, ys } = props.of;
  const [left, right] = [x(1.5 * xs[0] - xs[1] / 2), x(xs[xs.length - 1] + (xs[1] - xs[0]) / 2)];
  const [bottom, top] = [y(1.5 * ys[0] - ys[1] / 2), y(ys[ys.length - 1] + (ys[1] - ys[0]) / 2)];
  // Under the even-odd rule, one more ring around everything swaps inside and outside.
  const around = props.below ? `M${left},${bottom}H${right}V${top}H${left}Z` : "";
  return (
    <g class={`c-${props.color}`} fill-opacity={props.opacity ?? 0.06}>
      {useLevelPaths(props).map((d, i) => (
        <path key={i} class="area" d={around + d} />
      ))}
    </g>
  );
});

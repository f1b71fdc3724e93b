import type { JSX } from "preact";
import { useFrame } from "./frame.ts";
import { type Lattice, levelPaths } from "./level-sets.ts";
import { type Color, type Stroke, strokeAttributes } from "./style.ts";

interface Levels {
  /** It should cover the chart. */
  of: Lattice;
  /** In place of the lattice's own, such as one layer of a grid's scores. */
  values?: ArrayLike<number>;
  levels: readonly number[];
}

/** Lines and tints of the same values share their outlines, and a drag that leaves them keeps them. */
const outlines = new WeakMap<object, Map<string, string[]>>();

function useLevelPaths({ of, values = of.values, levels }: Levels): string[] {
  const frame = useFrame();
  const key = [
    frame.width,
    frame.height,
    frame.x.domain,
    frame.y.domain,
    of.xs[1],
    of.ys[1],
    levels,
  ].join();
  const known = outlines.get(values) ?? new Map<string, string[]>();
  const paths = known.get(key) ?? levelPaths(frame, { ...of, values }, levels);
  if (known.size > 8) known.clear();
  outlines.set(values, known.set(key, paths));
  return paths;
}

export function Contours(props: Levels & Stroke): JSX.Element {
  const style = strokeAttributes({ color: "muted", width: 1, ...props });
  return <path {...style} d={useLevelPaths(props).join("")} />;
}

interface ShadeProps extends Levels {
  color: Color;
  /** Tints where the values are under each level instead. */
  below?: boolean;
  /** Of each level's layer; they add up. */
  opacity?: number;
}

/** Tints where the values are over each level. */
export function Shade(props: ShadeProps): JSX.Element {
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
}

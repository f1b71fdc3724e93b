import { contours } from "d3-contour";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Frame, pathThrough, useFrame } from "./frame.ts";
import { clamp, type Point } from "./geometry.ts";
import { type Color, type Stroke, strokeAttributes } from "./style.ts";

/** The value at (xs[i], ys[j]) is values[j * xs.length + i]. */
export interface Lattice {
  xs: readonly number[];
  ys: readonly number[];
  values: ArrayLike<number>;
}

/** The outline of where values >= level. Its parts along the lattice's edge lie half a cell out. */
export function levelPath(frame: Frame, { xs, ys, values }: Lattice, level: number): string {
  const finite = Array.from(values, (value) => clamp(value, [-1e300, 1e300]));
  const { coordinates } = contours().size([xs.length, ys.length]).contour(finite, level);
  const place = ([i, j]: number[]): Point => [
    xs[0] + (i - 0.5) * (xs[1] - xs[0]),
    ys[0] + (j - 0.5) * (ys[1] - ys[0]),
  ];
  const rings = coordinates.flat().map((ring) => `${pathThrough(frame, ring.map(place))}Z`);
  return rings.join("");
}

interface Levels {
  /** It should cover the chart. */
  of: Lattice;
  /** In place of the lattice's own, such as one layer of a grid's scores. */
  values?: ArrayLike<number>;
  levels: readonly number[];
}

function useLevelPaths({ of, values = of.values, levels }: Levels, sign = 1): string[] {
  const frame = useFrame();
  const key = [frame.width, frame.height, frame.x.domain, frame.y.domain, sign, levels].join();
  return useMemo(() => {
    const signed = { ...of, values: Array.from(values, (value) => sign * value) };
    return levels.map((level) => levelPath(frame, signed, sign * level));
  }, [values, key]);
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
  return (
    <g class={`c-${props.color}`} fill-opacity={props.opacity ?? 0.06}>
      {useLevelPaths(props, props.below ? -1 : 1).map((d, i) => (
        <path key={i} class="area" d={d} />
      ))}
    </g>
  );
}

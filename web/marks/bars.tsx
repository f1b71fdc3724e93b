import type { JSX } from "preact";
import { pathThrough, useFrame } from "./frame.ts";
import { corners, type Point } from "./geometry.ts";
import { steady } from "./steady.ts";
import type { Color } from "./style.ts";

interface Props {
  /** The middle of each bar's end. */
  points: readonly Point[];
  /** In the units of the axis that the bars stand on. */
  thickness?: number;
  baseline?: number;
  horizontal?: boolean;
  color?: Color;
  opacity?: number;
}

export const Bars = steady((props: Props): JSX.Element => {
  const { thickness = 0.7, baseline = 0, horizontal, color = "model", opacity = 0.75 } = props;
  const frame = useFrame();
  const half = thickness / 2;
  const outlines = props.points.map(([x, y]) =>
    horizontal
      ? corners([baseline, x], [y - half, y + half])
      : corners([x - half, x + half], [baseline, y]),
  );
  const d = outlines.map((outline) => `${pathThrough(frame, outline)}Z`).join("");
  return <path class={`area c-${color}`} d={d} opacity={opacity} />;
});

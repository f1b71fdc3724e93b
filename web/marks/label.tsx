import type { JSX } from "preact";
import { useFrame } from "./frame.ts";
import { clamp, type Point } from "./geometry.ts";
import { steady } from "./steady.ts";
import type { Color } from "./style.ts";

export type Side = "above" | "below" | "left" | "right" | "centre";

interface Props {
  at: Point;
  text: string;
  side?: Side;
  /** Pixels between the point and the text. */
  gap?: number;
  color?: Color;
  size?: number;
}

const DIRECTIONS: Record<Side, Point> = {
  above: [0, -1],
  below: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  centre: [0, 0],
};

/** In ems. There is no font to measure at build time; a Chinese character is one em wide. */
function estimatedWidth(text: string): number {
  return [...text].reduce((width, letter) => width + (letter > "\u2e7f" ? 1 : 0.55), 0);
}

/** Text on the plot, moved as far as it takes to stay inside. */
export const Label = steady((props: Props): JSX.Element => {
  const { at, text, side = "above", gap = 7, color = "data", size = 13 } = props;
  const { x, y, width, height } = useFrame();
  const [across, down] = DIRECTIONS[side];
  const half = (size * estimatedWidth(text)) / 2;
  const centre = clamp(x(at[0]) + across * (gap + half), [half + 3, width - half - 3]);
  const baseline = clamp(y(at[1]) + down * (gap + size / 2) + 0.35 * size, [size, height - 4]);
  // Anchored at the end nearest the point, so an error in the estimate never closes the gap.
  const anchor = (["end", "middle", "start"] as const)[across + 1];
  return (
    <text
      class={`label c-${color}`}
      x={Math.round(centre - across * half)}
      y={Math.round(baseline)}
      text-anchor={anchor}
      font-size={size}
    >
      {text}
    </text>
  );
});

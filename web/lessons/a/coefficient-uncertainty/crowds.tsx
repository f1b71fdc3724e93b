// Marks for thousands of things. Whole pixels and relative moves keep their paths short.
import type { JSX } from "preact";
import { type Color, type Point, type Range, useFrame } from "../../../marks/index.ts";

interface CloudProps {
  points: Point[];
  color: Color;
  /** The width of a dot, in pixels. */
  size: number;
}

export function Cloud({ points, color, size }: CloudProps): JSX.Element {
  const { x, y } = useFrame();
  const pixels = points.map((point) => [Math.round(x(point[0])), Math.round(y(point[1]))]);
  pixels.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const dots = pixels.map(([across, down], i) => {
    const [lastAcross, lastDown] = pixels[i - 1] ?? [0, 0];
    return `m${across - lastAcross},${down - lastDown}h.2h-.2`;
  });
  return <path class={`stroke c-${color}`} d={dots.join("")} stroke-width={size} />;
}

interface StackProps {
  intervals: Range[];
  /** The height of the stack under the first interval, and of each row, in the chart's units. */
  base: number;
  rowHeight: number;
  color: Color;
}

/** Intervals piled one on another. Each is a filled bar, so that a thin one keeps its true weight. */
export function Stack({ intervals, base, rowHeight, color }: StackProps): JSX.Element {
  const { x, y } = useFrame();
  const pitch = Number(((y(base) - y(base + 1000 * rowHeight)) / 1000).toPrecision(4));
  const thickness = Number((pitch > 2 ? 0.6 * pitch : pitch).toPrecision(4));
  const ends = intervals.map((interval) => interval.map((end) => Math.round(x(end))));
  const bars = ends.map(([from, to], i) => {
    const move = i === 0 ? `M${from},${y(base)}` : `m${from - ends[i - 1][0]},${-pitch}`;
    return `${move}v${-thickness}h${to - from}v${thickness}z`;
  });
  return <path class={`area c-${color}`} d={bars.join("")} opacity={color === "muted" ? 0.5 : 1} />;
}

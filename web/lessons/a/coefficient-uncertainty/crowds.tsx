// Marks for thousands of draws. Whole pixels and relative moves keep their paths short.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Color, type Frame, useFrame } from "../../../marks/index.ts";
import { bedroomInterval, type Draw } from "./redraws.ts";

interface Crowd {
  draws: Draw[];
  color: Color;
}

function cloudPath({ x, y }: Frame, draws: Draw[], radius: number): string {
  const half = `a${radius},${radius} 0 1 0`;
  const circle = `${half} ${2 * radius},0${half} ${-2 * radius},0z`;
  const pixels = draws.map(({ point }) => [Math.round(x(point[0])), Math.round(y(point[1]))]);
  pixels.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const dots = pixels.map(([across, down], i) => {
    const [lastAcross, lastDown] = pixels[i - 1] ?? [radius, 0];
    return `m${across - lastAcross},${down - lastDown}${circle}`;
  });
  return dots.join("");
}

/** A dot for each estimate. */
export function Cloud({ draws, color, radius }: Crowd & { radius: number }): JSX.Element {
  const frame = useFrame();
  const d = useMemo(
    () => cloudPath(frame, draws, radius),
    [draws, radius, frame.width, frame.height],
  );
  return <path class={`area c-${color}`} d={d} opacity={0.75} style={{ fillRule: "nonzero" }} />;
}

function stackPath({ x, y, height }: Frame, draws: Draw[], base: number): string {
  const pitch = Number((height / (y.domain[1] - y.domain[0])).toPrecision(4));
  const thickness = Number((pitch > 2 ? 0.6 * pitch : pitch).toPrecision(4));
  const ends = draws.map((draw) => bedroomInterval(draw).map((end) => Math.round(x(end))));
  const bars = ends.map(([from, to], i) => {
    const move = i === 0 ? `M${from},${y(base)}` : `m${from - ends[i - 1][0]},${-pitch}`;
    return `${move}v${-thickness}h${to - from}v${thickness}z`;
  });
  return bars.join("");
}

interface StackProps extends Crowd {
  /** How many intervals lie under these. */
  base: number;
  opacity?: number;
}

/** Intervals piled one on another. Each is a filled bar, so a thin one keeps its true weight. */
export function Stack({ draws, base, color, opacity }: StackProps): JSX.Element {
  const frame = useFrame();
  const d = useMemo(() => stackPath(frame, draws, base), [draws, base, frame.width, frame.height]);
  return <path class={`area c-${color}`} d={d} opacity={opacity} />;
}

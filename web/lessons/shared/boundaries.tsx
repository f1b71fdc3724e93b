import type { JSX } from "preact";
import { along, footOn, type Point, Segments, type Stroke, useFrame } from "../../marks/index.ts";

/** Many lines (b, w1, w2) as one path. */
export function Boundaries({ lines, ...stroke }: { lines: number[][] } & Stroke): JSX.Element {
  const { x, y } = useFrame();
  // No corner of the chart is further from the origin.
  const reach = Math.hypot(...x.domain, ...y.domain);

  function end(line: number[], side: number): Point {
    const [, w1, w2] = line;
    return along(footOn(line, [0, 0]), [-w2, w1], (side * reach) / (Math.hypot(w1, w2) || 1));
  }

  const [from, to] = [-1, 1].map((side) => lines.map((line) => end(line, side)));
  return <Segments from={from} to={to} {...stroke} />;
}

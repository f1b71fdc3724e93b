import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Frame, useFrame } from "../../../marks/index.ts";
import type { Draw } from "./redraws.ts";

/** Each dot is the round cap of a stroke of no length, the shortest path that draws one. */
function cloudPath({ x, y }: Frame, draws: Draw[]): string {
  return draws
    .map(({ point }) => `M${Math.round(x(point[0]))},${Math.round(y(point[1]))}h0`)
    .join("");
}

/** A dot for each of thousands of estimates. The path is kept while the knob moves over it. */
export function Cloud({ draws }: { draws: Draw[] }): JSX.Element {
  const frame = useFrame();
  const d = useMemo(() => cloudPath(frame, draws), [draws, frame.width, frame.height]);
  return <path class="stroke c-muted" style="--line:2.2" d={d} />;
}

import type { JSX } from "preact";
import { pathThrough, useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { steady } from "./steady.ts";
import { type Stroke, strokeAttributes } from "./style.ts";

interface Props extends Stroke {
  from: readonly Point[];
  to: readonly Point[];
}

/** A straight stroke from each point to its partner: residuals, tethers, intervals. */
export const Segments = steady(({ from, to, ...style }: Props): JSX.Element => {
  const frame = useFrame();
  const d = from.map((point, i) => pathThrough(frame, [point, to[i]])).join("");
  return <path {...strokeAttributes({ color: "loss", width: 1.5, ...style })} d={d} />;
});

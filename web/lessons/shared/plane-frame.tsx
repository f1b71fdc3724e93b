import type { JSX } from "preact";
import { Curve, corners, Label, useFrame } from "../../marks/index.ts";

/** An outline and axis names for a small `bare` chart of the plane, which has no room for ticks. */
export function PlaneFrame(): JSX.Element {
  const { x, y } = useFrame();
  const outline = corners(x.domain, y.domain);
  return (
    <g>
      <Curve points={outline} closed color="muted" width={1.5} opacity={0.7} />
      <Label at={outline[1]} text="x₁" side="left" color="muted" size={12} gap={4} />
      <Label at={outline[3]} text="x₂" side="right" color="muted" size={12} gap={4} />
    </g>
  );
}

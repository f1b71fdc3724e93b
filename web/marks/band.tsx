import type { JSX } from "preact";
import { Curve } from "./curve.tsx";
import { useFrame } from "./frame.ts";
import { corners, type Range } from "./geometry.ts";
import { steady } from "./steady.ts";
import type { Color } from "./style.ts";

interface Props {
  x?: Range;
  y?: Range;
  color?: Color;
  opacity?: number;
}

/** A tinted rectangle, as wide or as tall as the chart where a range is left out. */
export const Band = steady(({ x, y, color = "muted", opacity = 0.12 }: Props): JSX.Element => {
  const frame = useFrame();
  const outline = corners(x ?? frame.x.domain, y ?? frame.y.domain);
  return <Curve points={outline} closed color={color} fill={opacity} width={0} />;
});

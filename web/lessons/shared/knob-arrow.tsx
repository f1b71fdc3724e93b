import type { JSX } from "preact";
import { Arrow, along, type Color, type Point, useFrame } from "../../marks/index.ts";

/** In pixels. */
const KNOB_RADIUS = 8;

/** An arrow that stops short of the handle at its tip, which would hide its head. */
export function KnobArrow(props: { from: Point; to: Point; color?: Color }): JSX.Element {
  const { from, to, color } = props;
  const { x, y } = useFrame();
  const pixels = Math.hypot(x(to[0]) - x(from[0]), y(to[1]) - y(from[1]));
  const share = pixels > KNOB_RADIUS ? 1 - KNOB_RADIUS / pixels : 0;
  return <Arrow from={from} to={along(from, along(to, from, -1), share)} color={color} />;
}

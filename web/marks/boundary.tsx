import type { JSX } from "preact";
import { Curve, type CurveStyle } from "./curve.tsx";
import { useFrame } from "./frame.ts";
import { along, clipPolygon, corners } from "./geometry.ts";
import { Label } from "./label.tsx";
import { steady } from "./steady.ts";
import type { Color } from "./style.ts";

interface Plane {
  /** (b, w1, w2) */
  coefficients: readonly number[];
  level?: number;
}

/** The line b + w.x = level. It draws nothing if w = 0 or the line is out of view. */
export const Boundary = steady((props: Plane & CurveStyle): JSX.Element | null => {
  const { coefficients, level = 0, label, labelAt = 0.85, color = "model", ...style } = props;
  const { x, y } = useFrame();
  const [b, w1, w2] = coefficients;
  const box = corners(x.domain, y.domain);
  const crossings = clipPolygon(box, [b - level, w1, w2]).filter((point) => !box.includes(point));
  if (crossings.length < 2) return null;
  const [from, to] = crossings.sort((p, q) => p[0] - q[0] || p[1] - q[1]);
  const anchor = along(from, [to[0] - from[0], to[1] - from[1]], labelAt);
  // A label beside a sloping line clears it, where one above would cross it.
  const [run, rise] = [x(to[0]) - x(from[0]), y(from[1]) - y(to[1])];
  const side = props.side ?? (Math.abs(rise) < 0.25 * run ? "above" : "left");
  return (
    <g>
      <Curve {...style} color={color} points={[from, to]} />
      {label && <Label at={anchor} text={label} side={side} gap={12} color={color} />}
    </g>
  );
});

/** Tints each side of b + w.x = level in the colour of its class, or the positive one in `color`. */
export const HalfPlane = steady(
  (props: Plane & { color?: Color; opacity?: number }): JSX.Element | null => {
    const { coefficients, level = 0, color, opacity = 0.08 } = props;
    const { x, y } = useFrame();
    const plane = [coefficients[0] - level, coefficients[1], coefficients[2]];
    if (plane.every((value) => value === 0)) return null;
    const side = (sign: number, tint: Color): JSX.Element => {
      const inside = clipPolygon(
        corners(x.domain, y.domain),
        plane.map((value) => sign * value),
      );
      return <Curve points={inside} closed color={tint} fill={opacity} width={0} />;
    };
    return (
      <g>
        {side(1, color ?? "pos")}
        {!color && side(-1, "neg")}
      </g>
    );
  },
);

import type { JSX } from "preact";
import { isVisible, pathThrough, useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { Label, type Side } from "./label.tsx";
import { Points } from "./points.tsx";
import { steady } from "./steady.ts";
import { type Stroke, strokeAttributes } from "./style.ts";

export interface CurveStyle extends Stroke {
  label?: string;
  /** How far along the visible part the label stands, from 0 to 1. */
  labelAt?: number;
  side?: Side;
}

interface Props extends CurveStyle {
  points: readonly Point[];
  closed?: boolean;
  /** The opacity of the inside. With `baseline`, of the area between the curve and that y. */
  fill?: number;
  baseline?: number;
  /** Marks each point, as for the steps of an optimizer. */
  dots?: boolean;
}

export const Curve = steady((props: Props): JSX.Element | null => {
  const { points, closed, fill, baseline, label, labelAt = 0.9, color = "model" } = props;
  const frame = useFrame();
  if (points.length === 0) return null;
  const d = pathThrough(frame, points) + (closed ? "Z" : "");
  const floor = baseline === undefined ? "" : `V${frame.y(baseline)}H${frame.x(points[0][0])}`;
  const visible = label ? points.filter((point) => isVisible(frame, point)) : [];
  const anchor = visible[Math.round(labelAt * (visible.length - 1))];
  return (
    <g>
      {fill !== undefined && <path class={`area c-${color}`} d={d + floor} opacity={fill} />}
      <path {...strokeAttributes(props)} d={d} />
      {props.dots && <Points points={points} color={color} radius={2.5} opacity={props.opacity} />}
      {label && anchor && <Label at={anchor} text={label} side={props.side} color={color} />}
    </g>
  );
});

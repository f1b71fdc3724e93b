import type { JSX } from "preact";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { Label, type Side } from "./label.tsx";
import { steady } from "./steady.ts";
import { type Stroke, strokeAttributes } from "./style.ts";

interface Props extends Stroke {
  from: Point;
  to: Point;
  label?: string;
  side?: Side;
}

/** It draws nothing when it is shorter than two pixels. */
export const Arrow = steady(
  ({ from, to, label, side, opacity, ...style }: Props): JSX.Element | null => {
    const { color = "model", width = 2 } = style;
    const { x, y } = useFrame();
    const [across, down] = [x(to[0]) - x(from[0]), y(to[1]) - y(from[1])];
    const length = Math.round(Math.hypot(across, down));
    if (length < 2) return null;
    const head = Math.min(5 + 2 * width, length);
    const degrees = ((Math.atan2(down, across) * 180) / Math.PI).toFixed(1);
    return (
      <g opacity={opacity}>
        <g transform={`translate(${x(from[0])},${y(from[1])})rotate(${degrees})`}>
          <path {...strokeAttributes(style)} d={`M0,0H${length - head}`} />
          <path class={`area c-${color}`} d={`M${length},0l${-head},${head / 2}v${-head}z`} />
        </g>
        {label && <Label at={to} text={label} side={side} color={color} />}
      </g>
    );
  },
);

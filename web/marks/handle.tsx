import type { JSX } from "preact";
import { type Movement, pixelOf, useDragging } from "./dragging.ts";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { grip } from "./grip.tsx";
import { Label, type Side } from "./label.tsx";
import type { Color } from "./style.ts";

interface Props extends Movement {
  at: Point;
  onMove: (point: Point) => void;
  /** For screen readers. */
  name: string;
  label?: string;
  side?: Side;
  color?: Color;
}

/** A knob that the reader drags. Draw it after the marks that it lies on. */
export function Handle(props: Props): JSX.Element {
  const { at, name, axis, label, side = "above", color = "model" } = props;
  const { pointer, nudge } = useDragging([at], props.onMove, props);
  const frame = useFrame();
  const [x, y] = pixelOf(frame, at);
  // At the top edge, a label above would be pushed down onto the knob.
  const labelSide = side === "above" && y < 24 ? "below" : side;
  return (
    <g class={`c-${color}`} {...pointer} onKeyDown={(event) => nudge(event, 0)}>
      <circle class="halo" cx={x} cy={y} r={13} />
      <circle class="knob" cx={x} cy={y} r={6.5} />
      {label && <Label at={at} text={label} side={labelSide} gap={16} color={color} />}
      {grip(frame, { at, name, axis })}
    </g>
  );
}

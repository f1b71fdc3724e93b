import type { JSX } from "preact";
import { type Movement, pixelOf } from "./dragging.ts";
import { format } from "./format.ts";
import type { Frame } from "./frame.ts";
import type { Point } from "./geometry.ts";

export interface GripOptions extends Movement {
  at: Point;
  name: string;
  tabIndex?: number;
}

/** The invisible, focusable 44 px target of a handle. The group around it takes the events. */
export function grip(frame: Frame, { at, name, axis, tabIndex = 0 }: GripOptions): JSX.Element {
  const [x, y] = pixelOf(frame, at);
  const value = at[axis === "y" ? 1 : 0];
  return (
    <circle
      data-handle=""
      class={`grip grip-${axis ?? "free"}`}
      cx={x}
      cy={y}
      r={22}
      tabindex={tabIndex}
      role="slider"
      aria-label={name}
      aria-valuenow={Number(value.toPrecision(4))}
      aria-valuetext={format(axis ? value : at)}
    />
  );
}

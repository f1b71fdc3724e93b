import type { JSX } from "preact";
import { type Movement, pixelOf } from "./dragging.ts";
import { format } from "./format.ts";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";

interface Props extends Movement {
  at: Point;
  name: string;
  tabIndex?: number;
  onKeyDown: (event: KeyboardEvent) => void;
  onFocus?: () => void;
}

/** The invisible, focusable 44 px target of a handle. */
export function Grip({ at, name, axis, tabIndex = 0, onKeyDown, onFocus }: Props): JSX.Element {
  const [x, y] = pixelOf(useFrame(), at);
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
      onKeyDown={onKeyDown}
      onFocus={onFocus}
    />
  );
}

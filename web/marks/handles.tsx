import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Movement, useDragging } from "./dragging.ts";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { grip } from "./grip.tsx";

interface Props extends Movement {
  points: readonly Point[];
  name: (index: number) => string;
  onMove: (point: Point, index: number) => void;
  /** The Delete key, or a double click. */
  onRemove?: (index: number) => void;
  /** A click, or the Enter key. */
  onPress?: (index: number) => void;
}

const PAGE_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const MOST_TAB_STOPS = 8;

function indexOf({ target }: Event): number {
  const circle = target as Element;
  return [...(circle.parentElement?.children ?? [])].indexOf(circle);
}

/** A drag moves one point of hundreds, and Preact skips the grips that it is given again. */
function useGrips({ points, name, axis }: Props, current: number): JSX.Element[] {
  const frame = useFrame();
  const made = useMemo((): { inputs: unknown[]; element: JSX.Element }[] => [], [frame, axis]);
  return points.map((at, i) => {
    const tabIndex = points.length <= MOST_TAB_STOPS || i === current ? 0 : -1;
    const options = { at, name: name(i), axis, tabIndex };
    const inputs = [...at, options.name, tabIndex];
    if (!made[i]?.inputs.every((input, k) => input === inputs[k])) {
      made[i] = { inputs, element: grip(frame, options) };
    }
    return made[i].element;
  });
}

/** Makes points draggable; it draws nothing. Many share one tab stop, and Page Down walks them. */
export function Handles(props: Props): JSX.Element {
  const { points, onRemove, onPress } = props;
  const { pointer, nudge, nearest } = useDragging(points, props.onMove, props);
  const group = useRef<SVGGElement>(null);
  const [focused, setFocused] = useState(0);
  const grips = useGrips(props, Math.min(focused, points.length - 1));

  function focus(index: number): void {
    group.current?.querySelectorAll("circle")[(index + points.length) % points.length].focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const index = indexOf(event);
    if (event.key in PAGE_KEYS) {
      event.preventDefault();
      focus(index + PAGE_KEYS[event.key]);
    } else if (onRemove && (event.key === "Delete" || event.key === "Backspace")) {
      if (index === points.length - 1) focus(index - 1);
      onRemove(index);
    } else if (event.key === "Enter") {
      onPress?.(index);
    } else {
      nudge(event, index);
    }
  }

  return (
    <g
      ref={group}
      class={points.length > MOST_TAB_STOPS ? "crowded" : undefined}
      {...pointer}
      onClick={onPress && ((event) => onPress(nearest(event).index))}
      onDblClick={onRemove && ((event) => onRemove(nearest(event).index))}
      onKeyDown={onKeyDown}
      onFocusIn={(event) => setFocused(indexOf(event))}
    >
      {grips}
    </g>
  );
}

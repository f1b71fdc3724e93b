import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { type Movement, useDragging } from "./dragging.ts";
import { useFrame } from "./frame.ts";
import type { Point } from "./geometry.ts";
import { grip } from "./grip.tsx";
import { Remover } from "./remover.tsx";

interface Props extends Movement {
  points: readonly Point[];
  name: (index: number) => string;
  onMove: (point: Point, index: number) => void;
  /** The Delete key, a double click, or the button that a tap brings up. */
  onRemove?: (index: number) => void;
  /** That button's name. */
  removeLabel?: string;
  /** A click, or the Enter key. */
  onPress?: (index: number) => void;
}

const PAGE_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
const MOST_TAB_STOPS = 8;
/** In a crowd the targets cover the chart, so a tap this far from any point is on the ground. */
const CLEAR_PIXELS = 14;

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
  const [tapped, setTapped] = useState<Point>();
  const isTouch = useRef(false);
  const isCrowded = points.length > MOST_TAB_STOPS;
  const offered = tapped ? points.findIndex(([x, y]) => x === tapped[0] && y === tapped[1]) : -1;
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

  function onClick(event: MouseEvent): void {
    const { index, offset } = nearest(event);
    const ground = group.current?.ownerSVGElement?.querySelector(".pressable");
    if (ground && isCrowded && Math.hypot(...offset) > CLEAR_PIXELS) {
      ground.dispatchEvent(new MouseEvent("click", event));
      return;
    }
    onPress?.(index);
    if (isTouch.current) setTapped(index === offered ? undefined : points[index]);
  }

  function onPointerDown(event: PointerEvent): void {
    isTouch.current = event.pointerType === "touch";
    pointer.onPointerDown(event);
  }

  function removeOffered(): void {
    setTapped(undefined);
    onRemove?.(offered);
  }

  return (
    <>
      <g
        ref={group}
        class={isCrowded ? "crowded" : undefined}
        {...{ ...pointer, onPointerDown, onClick, onKeyDown }}
        onDblClick={onRemove && ((event) => onRemove(nearest(event).index))}
        onFocusIn={(event) => setFocused(indexOf(event))}
      >
        {grips}
      </g>
      {onRemove && offered >= 0 && (
        <Remover at={points[offered]} name={props.removeLabel} onPress={removeOffered} />
      )}
    </>
  );
}

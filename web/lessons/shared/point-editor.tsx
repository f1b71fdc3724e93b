import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Edits, type PointSet, useT } from "../../kit/index.ts";
import { format, type Point, pointAt, Remover, useFrame } from "../../marks/index.ts";

interface Props {
  data: PointSet;
  onEdit: (edits: Edits) => void;
  /** Where each row is drawn, if not at `data.points`. Null for one that is not drawn. */
  at?: readonly (Point | null)[];
  /** The row that a press at this place adds, given the index of the nearest point. */
  rowAt?: (place: Point, nearest: number) => readonly number[];
}

/** A press this many pixels from a point is on it. */
const REACH = { touch: 14, mouse: 7 };
const STRIDES: Record<string, number> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

/**
 * Adds and removes points that are too many, or too slow to refit, to be dragged. It covers the
 * chart and draws no points, so put it after the marks and before any `Handle`.
 */
export function PointEditor({ data, onEdit, at = data.points, rowAt }: Props): JSX.Element {
  const t = useT();
  const frame = useFrame();
  const [choice, setChoice] = useState<{ index: number; count: number }>();
  const reach = useRef(REACH.mouse);
  /** A double click removes only a point that was there at its first click. */
  const wasHit = useRef(false);
  // Once a point has come or gone, by an undo for instance, the index names another.
  const chosen = choice?.count === at.length ? choice.index : -1;
  const place = at[chosen];
  const choose = (index: number): void => setChoice({ index, count: at.length });

  function nearest(event: MouseEvent): { index: number; isHit: boolean } {
    const [x, y] = frame.locate(event);
    const distances = at.map((point) =>
      point ? Math.hypot(frame.x(point[0]) - x, frame.y(point[1]) - y) : Infinity,
    );
    const least = Math.min(...distances);
    return { index: distances.indexOf(least), isHit: least <= reach.current };
  }

  function remove(index: number): void {
    wasHit.current = false;
    choose(-1);
    onEdit(data.removed(index));
  }

  function onClick(event: MouseEvent): void {
    if (event.detail > 1) return;
    const { index, isHit } = nearest(event);
    wasHit.current = isHit;
    choose(isHit && index !== chosen ? index : -1);
    if (isHit || place) return;
    const pressed = pointAt(frame, frame.locate(event));
    onEdit(data.added(rowAt?.(pressed, index) ?? pressed));
  }

  function onDblClick(event: MouseEvent): void {
    const { index, isHit } = nearest(event);
    if (isHit && wasHit.current) remove(index);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (place && (event.key === "Delete" || event.key === "Backspace")) remove(chosen);
    if (!(event.key in STRIDES)) return;
    event.preventDefault();
    const across = at.flatMap((point, index) => (point ? { index, x: point[0] } : []));
    const order = across.sort((first, second) => first.x - second.x).map(({ index }) => index);
    const next = place ? order.indexOf(chosen) + STRIDES[event.key] : 0;
    choose(order.at(next % order.length) ?? -1);
  }

  return (
    <>
      <rect
        class="ground pressable"
        width={frame.width}
        height={frame.height}
        tabindex={0}
        role="slider"
        aria-label={t("pointEditor")}
        aria-valuenow={chosen + 1}
        aria-valuemax={at.length}
        aria-valuetext={place ? `${t("point", { n: chosen + 1 })} ${format(place)}` : undefined}
        onPointerDown={({ pointerType }) => {
          reach.current = pointerType === "touch" ? REACH.touch : REACH.mouse;
        }}
        {...{ onClick, onDblClick, onKeyDown }}
      />
      {place && <Remover at={place} name={t("removePoint")} onPress={() => remove(chosen)} />}
    </>
  );
}

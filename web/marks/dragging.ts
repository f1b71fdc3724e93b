import { useRef } from "preact/hooks";
import { type Frame, type Scale, useFrame } from "./frame.ts";
import { clamp, type Point } from "./geometry.ts";

export interface Movement {
  /** Moves along this axis only. */
  axis?: "x" | "y";
  /** Positions are multiples of this; by default of a power of ten below a pixel or two. */
  snap?: number;
}

function valueAt(scale: Scale, pixel: number, snap?: number): number {
  const [low, high] = [Math.min(...scale.domain), Math.max(...scale.domain)];
  const value = clamp(scale.invert(pixel), [low, high]);
  if (scale.isLog) return Number(value.toPrecision(3));
  const unit = snap ?? 10 ** Math.floor(Math.log10((high - low) / 200));
  return Number((Math.round(value / unit) * unit).toPrecision(12));
}

/** The point under a pixel: inside the chart, and rounded so that it reads well in a formula. */
export function pointAt({ x, y }: Frame, pixel: Point, snap?: number): Point {
  return [valueAt(x, pixel[0], snap), valueAt(y, pixel[1], snap)];
}

/** A handle that is out of view waits at the edge, so that it can be brought back. */
export function pixelOf({ x, y, width, height }: Frame, point: Point): Point {
  return [clamp(x(point[0]), [0, width]), clamp(y(point[1]), [0, height])];
}

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Hold {
  index: number;
  /** From the pointer to the point, in pixels. */
  offset: Point;
  /** A finger that has not yet shown whether it drags or scrolls. */
  undecided?: PointerEvent;
}

const REST_MS = 220;
const DECISIVE_PIXELS = 6;

/** A finger that sets off up or down at once is scrolling. One that rests or goes sideways drags. */
export function intentOf(down: PointerEvent, now: PointerEvent): "drag" | "scroll" | undefined {
  const [across, up] = [Math.abs(now.clientX - down.clientX), Math.abs(now.clientY - down.clientY)];
  if (Math.hypot(across, up) < DECISIVE_PIXELS) return undefined;
  return across >= up || now.timeStamp - down.timeStamp >= REST_MS ? "drag" : "scroll";
}

/** Moves one of `points` by mouse, touch or arrow keys. */
export function useDragging(
  points: readonly Point[],
  onMove: (point: Point, index: number) => void,
  { axis, snap }: Movement,
) {
  const frame = useFrame();
  const held = useRef<Hold | null>(null);

  function moveTo(index: number, pixel: Point, locked = axis): void {
    const [x, y] = pointAt(frame, pixel, snap);
    onMove([locked === "y" ? points[index][0] : x, locked === "x" ? points[index][1] : y], index);
  }

  /** Targets overlap where points crowd, so the nearest point wins, not the topmost. */
  function nearest(event: MouseEvent): Hold {
    const [x, y] = frame.locate(event);
    const offsets = points.map((point): Point => {
      const pixel = pixelOf(frame, point);
      return [pixel[0] - x, pixel[1] - y];
    });
    const distances = offsets.map((offset) => Math.hypot(...offset));
    const index = distances.indexOf(Math.min(...distances));
    return { index, offset: offsets[index] };
  }

  function nudge(event: KeyboardEvent, index: number): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    // On a single axis, as on a slider, both right and up increase.
    const forward = arrow[0] - arrow[1];
    const direction = { x: [forward, 0], y: [0, -forward], free: arrow }[axis ?? "free"];
    const scale = direction[0] ? frame.x : frame.y;
    const stride = (snap ? Math.abs(scale(snap) - scale(0)) : 8) * (event.shiftKey ? 5 : 1);
    const [x, y] = pixelOf(frame, points[index]);
    moveTo(index, [x + stride * direction[0], y + stride * direction[1]], direction[0] ? "x" : "y");
  }

  const pointer = {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
      const undecided = event.pointerType === "touch" ? event : undefined;
      held.current = { ...nearest(event), undecided };
      (event.target as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent): void {
      if (!held.current || !points[held.current.index]) return;
      const { index, offset, undecided } = held.current;
      const intent = undecided ? intentOf(undecided, event) : "drag";
      if (intent === "scroll") held.current = null;
      if (intent !== "drag") return;
      held.current = { index, offset };
      const [x, y] = frame.locate(event);
      moveTo(index, [x + offset[0], y + offset[1]]);
    },
    onLostPointerCapture(): void {
      held.current = null;
    },
    // This follows each pointer move, and keeps the page still under a drag.
    onTouchMove(event: TouchEvent): void {
      if (held.current && !held.current.undecided) event.preventDefault();
    },
    onContextMenu(event: MouseEvent): void {
      if (held.current) event.preventDefault();
    },
  };
  return { pointer, nudge, nearest };
}

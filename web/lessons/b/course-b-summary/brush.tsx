import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp, type Point, useFrame } from "../../../marks/index.ts";

interface Props {
  /** Pixels that a stroke travels between two dabs. */
  spacing: number;
  onDab: (at: Point) => void;
}

/** Covers a chart, and dabs along each stroke. A finger may be scrolling, so it dabs by tapping. */
export function Brush({ spacing, onDab }: Props): JSX.Element {
  const { x, y, width, height, locate } = useFrame();
  const lastDab = useRef<Point | null>(null);
  const isTouch = useRef(false);

  function dabAt(event: MouseEvent): void {
    const [across, down] = locate(event);
    const pixel: Point = [clamp(across, [0, width]), clamp(down, [0, height])];
    const last = lastDab.current;
    if (last && Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) < spacing) return;
    lastDab.current = pixel;
    const rounded = (value: number): number => Math.round(100 * value) / 100;
    onDab([rounded(x.invert(pixel[0])), rounded(y.invert(pixel[1]))]);
  }

  const pointer = {
    onPointerDown(event: PointerEvent): void {
      isTouch.current = event.pointerType === "touch";
      if (event.button !== 0 || isTouch.current) return;
      (event.target as Element).setPointerCapture(event.pointerId);
      lastDab.current = null;
      dabAt(event);
    },
    onPointerMove(event: PointerEvent): void {
      if (lastDab.current) dabAt(event);
    },
    onLostPointerCapture(): void {
      lastDab.current = null;
    },
    onClick(event: MouseEvent): void {
      if (isTouch.current) dabAt(event);
      lastDab.current = null;
    },
  };
  return (
    <rect
      class="ground"
      style={{ cursor: "crosshair" }}
      width={width}
      height={height}
      {...pointer}
    />
  );
}

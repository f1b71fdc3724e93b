import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { clamp, type Point, useFrame } from "../../../marks/index.ts";

interface Props {
  /** Pixels that a stroke travels between two dabs. */
  spacing: number;
  cursor: string;
  onDab: (at: Point, isFirst: boolean) => void;
}

/** Covers a chart, and dabs along each stroke of a mouse, pen or finger. */
export function Brush({ spacing, cursor, onDab }: Props): JSX.Element {
  const { x, y, width, height, locate } = useFrame();
  const lastDab = useRef<Point | null>(null);

  function dabAt(event: PointerEvent): void {
    const [across, down] = locate(event);
    const pixel: Point = [clamp(across, [0, width]), clamp(down, [0, height])];
    const last = lastDab.current;
    if (last && Math.hypot(pixel[0] - last[0], pixel[1] - last[1]) < spacing) return;
    lastDab.current = pixel;
    const rounded = (value: number): number => Math.round(100 * value) / 100;
    onDab([rounded(x.invert(pixel[0])), rounded(y.invert(pixel[1]))], last === null);
  }

  const pointer = {
    onPointerDown(event: PointerEvent): void {
      if (event.button !== 0) return;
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
    // Browsers ignore touch-action on SVG shapes, so this is what keeps the page from scrolling.
    onTouchMove: (event: TouchEvent): void => event.preventDefault(),
  };
  return <rect class="ground" style={{ cursor }} width={width} height={height} {...pointer} />;
}

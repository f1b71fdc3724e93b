// The stylesheet gives a chart its box (see marks.css), and the chart is drawn to fill it.
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Point, Range } from "./geometry.ts";
import { AssumedWidth } from "./panels.tsx";

/** A size for every plotting area, in place of its own, as in a thumbnail. */
export const ImposedSize = createContext<Point | null>(null);

interface Shape {
  /** Of the plotting area, where there is room. */
  height: number;
  /** Height over width, if the scales are equal. */
  ratio?: number;
  /** The pixels that the axes take, across and down. */
  margins: Point;
}

export function shapeOf(
  { x, y, equal, height = 320 }: { x: Range; y: Range; equal?: boolean; height?: number },
  margins: Point,
): Shape {
  const ratio = equal ? Math.abs((y[1] - y[0]) / (x[1] - x[0])) : undefined;
  return { height, ratio, margins };
}

export function styleOf({ height, ratio = 1, margins }: Shape): string {
  return `--height:${height}px;--ratio:${ratio};--across:${margins[0]}px;--down:${margins[1]}px`;
}

/** The largest plotting area of this shape within a box. */
function within(box: Point, { ratio, margins }: Shape): Point {
  const [width, height] = box.map((side, i) => Math.max(side - margins[i], 20));
  if (!ratio) return [width, height];
  return [Math.round(Math.min(width, height / ratio)), Math.round(Math.min(height, width * ratio))];
}

export function usePlotSize(svg: RefObject<SVGSVGElement | null>, shape: Shape): Point {
  const imposed = useContext(ImposedSize);
  const assumed = Math.round(useContext(AssumedWidth));
  const [width, setWidth] = useState(assumed);
  const [height, setHeight] = useState(shape.height + shape.margins[1]);
  useLayoutEffect(() => {
    const box = svg.current;
    if (!box?.parentElement) return;
    const measure = (): void => {
      // A hidden chart keeps its size.
      setWidth((known) => box.clientWidth || known);
      setHeight((known) => box.clientHeight || known);
    };
    measure();
    // Resizing inside the observer's own callback would make it report a loop.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(box.parentElement);
    return () => observer.disconnect();
  }, [svg, styleOf(shape)]);
  return imposed ? within(imposed, { ...shape, margins: [0, 0] }) : within([width, height], shape);
}

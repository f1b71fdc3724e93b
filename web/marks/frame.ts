import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { clamp, type Point, type Range } from "./geometry.ts";

export interface Scale {
  /** From data to pixels. */
  (value: number): number;
  invert(pixel: number): number;
  domain: Range;
  isLog: boolean;
}

/** The plotting area of a chart. Pixels count from its top left corner. */
export interface Frame {
  x: Scale;
  y: Scale;
  width: number;
  height: number;
  /** Where a pointer is, in pixels, whatever CSS has done to the chart's size. */
  locate(event: MouseEvent): Point;
}

// Browsers misdraw coordinates much larger than this.
const DRAWABLE: Range = [-1e6, 1e6];

export function makeScale(domain: Range, [start, end]: Range, isLog = false): Scale {
  const warp = (value: number): number => (isLog ? Math.log(Math.max(value, 1e-300)) : value);
  const [low, high] = domain.map(warp);
  const stretch = (end - start) / (high - low || 1);
  const toPixel = (value: number): number => {
    return Math.round(10 * clamp(start + (warp(value) - low) * stretch, DRAWABLE)) / 10;
  };
  const invert = (pixel: number): number => {
    const warped = low + (pixel - start) / stretch;
    return isLog ? Math.exp(warped) : warped;
  };
  return Object.assign(toPixel, { invert, domain, isLog });
}

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = useContext(FrameContext);
  if (!frame) throw new Error("A mark must be inside a Chart.");
  return frame;
}

export function pathThrough({ x, y }: Frame, points: readonly Point[]): string {
  return points.map((point, i) => `${i ? "L" : "M"}${x(point[0])},${y(point[1])}`).join("");
}

export function isVisible({ x, y, width, height }: Frame, point: Point): boolean {
  const [across, down] = [x(point[0]), y(point[1])];
  return across >= 0 && across <= width && down >= 0 && down <= height;
}

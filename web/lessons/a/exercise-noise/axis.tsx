import type { JSX } from "preact";
import { Band, type Range } from "../../../marks/index.ts";

/** The axis of readings is linear up to here. Beyond it, a factor of ten takes `DECADE` units. */
export const BREAK = 10;
const DECADE = 3;

export function placeOf(reading: number): number {
  return reading <= BREAK ? reading : BREAK + DECADE * Math.log10(reading / BREAK);
}

export function readingAt(place: number): number {
  const reading = place <= BREAK ? place : BREAK * 10 ** ((place - BREAK) / DECADE);
  return Number(reading.toPrecision(2));
}

export const PLACES: Range = [-2, 14.6];
export const TICKS = [0, 2, 4, 6, 8, 10, 30, 100].map(
  (reading) => [placeOf(reading), String(reading)] as const,
);

/** The readings within delta of the fit, and the compressed end of the axis. */
export function Zones({ fit, delta }: { fit: number; delta: number }): JSX.Element {
  return (
    <g>
      <Band x={[fit - delta, fit + delta]} color="model" opacity={0.09} />
      <Band x={[BREAK, PLACES[1]]} opacity={0.08} />
    </g>
  );
}

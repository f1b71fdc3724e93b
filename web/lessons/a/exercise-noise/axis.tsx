import type { JSX } from "preact";
import { Band, format, type Range } from "../../../marks/index.ts";
import type { Ruler } from "../../shared/rescaled.tsx";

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

/** The reader's numbers may be long, so they get fewer. */
export function ticksOf({ isMoved, toOwn }: Ruler): [number, string][] {
  const readings = isMoved ? [0, 4, 8, 100] : [0, 2, 4, 6, 8, 10, 100];
  return readings.map((reading) => [placeOf(reading), format(toOwn(reading), 8)]);
}

/** The readings within delta of the fit, and the compressed end of the axis. */
export function Zones({ fit, delta }: { fit: number; delta: number }): JSX.Element {
  return (
    <g>
      <Band x={[placeOf(fit - delta), placeOf(fit + delta)]} color="model" opacity={0.09} />
      <Band x={[BREAK, PLACES[1]]} opacity={0.08} />
    </g>
  );
}

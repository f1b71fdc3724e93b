import type { Engine } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { DRAWS, type Resampled } from "./resamples.ts";

const USUAL_REACH = 0.5;
const BINS = 36;

export interface Histogram {
  range: Range;
  width: number;
  ceiling: number;
  bars: Point[];
  /** The counts that each formula's standard error predicts; none where it has no value. */
  classical: Point[];
  robust: Point[];
}

/** It holds still around the sample as drawn, until the slopes would leave it. */
function rangeOf({ data, line: [, slope], drawnSlope, finalSpread }: Resampled): Range {
  const isInside = Math.abs(slope - drawnSlope) + 2 * finalSpread < USUAL_REACH;
  if (!data.isOwn && isInside) return [drawnSlope - USUAL_REACH, drawnSlope + USUAL_REACH];
  const reach = Math.max(5 * finalSpread, 1e-3 * Math.abs(slope)) || 1;
  return [slope - reach, slope + reach];
}

export function histogramOf(engine: Engine, all: Resampled, slopes: number[]): Histogram {
  const range = rangeOf(all);
  const width = (range[1] - range[0]) / BINS;
  const bins = slopes.length > 0 ? engine.bins(slopes, { count: BINS, range }) : [];
  const xs = linspace(range, 91);

  function bell(error: number | null): Point[] {
    if (!error) return [];
    const { densities } = engine.density({ kind: "gaussian", mean: all.line[1], scale: error }, xs);
    return zip(
      xs,
      densities.map((density) => density * width * slopes.length),
    );
  }

  return {
    range,
    width,
    ceiling: Math.max(0.22 * DRAWS, ...bins.map(({ size }) => 1.05 * size)),
    bars: bins.map(({ from, size }) => [from + width / 2, size]),
    classical: bell(all.classical),
    robust: bell(all.robust),
  };
}

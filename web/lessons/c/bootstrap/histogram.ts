import { type Engine, memo } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { everyResample, type Sampled, type Setup, sampleOf, slopesUpTo } from "./resamples.ts";

const USUAL_REACH = 0.5;
const BINS = 36;

/** It holds still around the sample as drawn, until the slopes would leave it. */
export function rangeOf({ data, line: [, slope], drawnSlope, robust, classical }: Sampled): Range {
  const spread = robust ?? classical ?? 0;
  const isInside = Math.abs(slope - drawnSlope) + 2 * spread < USUAL_REACH;
  if (!data.isOwn && isInside) return [drawnSlope - USUAL_REACH, drawnSlope + USUAL_REACH];
  const reach = Math.max(5 * spread, 1e-3 * Math.abs(slope)) || 1;
  return [slope - reach, slope + reach];
}

/** The counts among `count` slopes that a formula's standard error predicts, if it has one. */
export function bellOf(
  engine: Engine,
  sample: Sampled,
  error: number | null,
  count: number,
): Point[] {
  if (!error) return [];
  const range = rangeOf(sample);
  const xs = linspace(range, 91);
  const { densities } = engine.density(
    { kind: "gaussian", mean: sample.line[1], scale: error },
    xs,
  );
  const area = (count * (range[1] - range[0])) / BINS;
  return zip(
    xs,
    densities.map((density) => density * area),
  );
}

export interface Histogram {
  width: number;
  bars: Point[];
  /** The slopes' standard deviation. */
  error: number | null;
}

function histogramOf(engine: Engine, range: Range, slopes: number[]): Histogram {
  const width = (range[1] - range[0]) / BINS;
  const bins = slopes.length > 0 ? engine.bins(slopes, { count: BINS, range }) : [];
  return {
    width,
    bars: bins.map(({ from, size }) => [from + width / 2, size]),
    error: slopes.length > 1 ? engine.summarize(slopes).deviation : null,
  };
}

/** Once every resample is made, yields the histogram of any number of them. */
export function* histograms(
  engine: Engine,
  setup: Setup,
): Generator<((count: number) => Histogram) | undefined, void> {
  const range = rangeOf(sampleOf(engine, setup));
  const all = yield* everyResample(engine, setup);
  const upTo = memo((_, count: number) => histogramOf(engine, range, slopesUpTo(all, count)));
  yield (count) => upTo(engine, count);
}

/** What `count` slopes would look like, judging by a few of them, in bars three times as wide. */
export function sketchOf(engine: Engine, range: Range, few: number[], count: number): Histogram {
  const width = (3 * (range[1] - range[0])) / BINS;
  const bins = few.length > 0 ? engine.bins(few, { count: BINS / 3, range }) : [];
  const scale = count / few.length / 3;
  return {
    width,
    bars: bins.map(({ from, size }) => [from + width / 2, scale * size]),
    error: null,
  };
}

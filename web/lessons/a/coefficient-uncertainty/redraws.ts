import {
  around,
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
  Refusal,
  type Sample,
} from "../../../kit/index.ts";
import { type Point, type Range, zip } from "../../../marks/index.ts";
import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

export const DRAWS = 2000;
export const SEED = 3;
/** How much the number of bedrooms varies among houses of one size. */
export const SPREADS = { tight: 0.3, usual: 0.65, loose: 2 };
const NOISE = 40;

/** Positions among the coefficients. */
export const [AREA, BEDROOMS] = [1, 2];

/** A Gaussian in the plane has 95% of its mass within this many standard deviations. */
const RADIUS_95 = Math.sqrt(-2 * Math.log(0.05));

/** One sample's weights of area and bedrooms, and its 95% interval for the second. */
export interface Draw {
  index: number;
  point: Point;
  interval: Range;
}

type Axes = Record<"extraRooms" | "extraPrice" | "areas" | "rooms" | "intervals", Range>;

const USUAL_AXES: Axes = {
  extraRooms: [-3.4, 3.4],
  extraPrice: [-120, 120],
  areas: [0.088, 0.152],
  rooms: [-12, 28],
  intervals: [-15, 40],
};

function axesFor(
  { truth, noise }: { truth: number[]; noise: number },
  errors: number[],
  extraRooms: number[],
): Axes {
  const reach = Math.max(...extraRooms.map(Math.abs));
  const rise = Math.abs(truth[BEDROOMS]) * reach + 2.5 * noise;
  const about = (j: number, below: number, above = below): Range => [
    truth[j] - below * errors[j],
    truth[j] + above * errors[j],
  ];
  return {
    extraRooms: around([-reach, reach]),
    extraPrice: around([-rise, rise]),
    areas: about(AREA, 5),
    rooms: about(BEDROOMS, 5),
    intervals: about(BEDROOMS, 6.5, 8),
  };
}

/** A column, less what area predicts of it. */
function lessArea(engine: Engine, { columns }: NumericDataset, target: string): number[] {
  const data = { columns, target, features: ["area"] };
  const { coefficients } = engine.fit({ ...data, model: { kind: "ols" } });
  return engine.evaluate({ ...data, loss: "squared" }, coefficients).slopes.map((slope) => -slope);
}

/** What the reader's rows stand for: their fit is the truth, and its residuals give the noise. */
function truthBehind(engine: Engine, table: NumericDataset) {
  const problem = { ...table, loss: "squared", combine: "sum" } as const;
  const { coefficients: truth } = engine.fit({ ...table, model: { kind: "ols" } });
  const { value, scores } = engine.evaluate(problem, truth);
  const noise = Math.sqrt((2 * value) / (scores.length - truth.length));
  if (!(noise > 1e-9 * engine.summarize(scores).norm && noise < Infinity))
    throw new Refusal("no-scatter");
  return { ...table, columns: { ...table.columns, mean: scores }, truth, noise };
}

/** The same houses, priced 2,000 times with fresh noise and fitted each time. */
export const redrawnHouses = memo((engine: Engine, seed: number, spread: number, edits: Edits) => {
  const data = pointSet(engine, "house", { seed, spread }, edits);
  const houses: Sample & { noise: number } = data.isOwn
    ? truthBehind(engine, data.table)
    : { ...engine.sample("house", { seed, spread }), noise: NOISE };
  const { truth, columns, noise } = houses;
  const fits = engine.redraw(houses, { truth, noise, draws: DRAWS, seed });
  const draws = fits.estimates.map(
    (estimate, index): Draw => ({
      index,
      point: [estimate[AREA], estimate[BEDROOMS]],
      interval: [fits.lower[index][BEDROOMS], fits.upper[index][BEDROOMS]],
    }),
  );
  // Each is positive if it has the truth's sign.
  const weights = draws.map(({ point }) => (truth[BEDROOMS] < 0 ? -point[1] : point[1]));
  const errors = fits.covariance.map((row, j) => Math.sqrt(row[j]));
  const extraRooms = lessArea(engine, houses, "bedrooms");
  const { values, vectors } = slopesSpectrum(engine, fits.covariance);
  return {
    ...{ data, houses, seed, draws, errors, extraRooms },
    axes: data.isOwn ? axesFor(houses, errors, extraRooms) : USUAL_AXES,
    unluckiest: draws[weights.indexOf(Math.min(...weights))],
    negatives: weights.filter((weight) => weight < 0).length,
    coverage: fits.coverage,
    ellipse: { axes: vectors, radii: values.map((variance) => RADIUS_95 * Math.sqrt(variance)) },
    slopes: engine.moments(draws.map(({ point }) => point)),
    overlap: engine.moments(zip(columns.area, columns.bedrooms)).correlation[0][1],
  };
});

export type Redrawn = ReturnType<typeof redrawnHouses>;

/** The table behind one draw, whose noise is that stream of the seed. */
export function sampleOf(
  engine: Engine,
  { houses, seed }: Redrawn,
  stream: number,
): NumericDataset {
  const { area, bedrooms, mean } = houses.columns;
  const noise = engine.draw(
    { kind: "gaussian", scale: houses.noise },
    { n: mean.length, seed, stream },
  );
  const price = mean.map((value, i) => value + noise[i]);
  return { columns: { area, bedrooms, price }, target: "price", features: houses.features };
}

/** Price against bedrooms, each less what area predicts. Its slope is the bedroom weight. */
export function beyondArea(
  engine: Engine,
  { extraRooms }: Redrawn,
  table: NumericDataset,
): Point[] {
  return zip(extraRooms, lessArea(engine, table, "price"));
}

import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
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

/** A column, less what area predicts of it. */
function lessArea(engine: Engine, { columns }: NumericDataset, target: string): number[] {
  const data = { columns, target, features: ["area"] };
  const { coefficients } = engine.fit({ ...data, model: { kind: "ols" } });
  return engine.evaluate({ ...data, loss: "squared" }, coefficients).slopes.map((slope) => -slope);
}

/** The same houses, priced 2,000 times with fresh noise and fitted each time. */
export const redrawnHouses = memo((engine: Engine, seed: number, spread: number) => {
  const houses = engine.sample("house", { seed, spread });
  const { truth, columns } = houses;
  const fits = engine.redraw(houses, { truth, noise: NOISE, draws: DRAWS, seed });
  const draws = fits.estimates.map(
    (estimate, index): Draw => ({
      index,
      point: [estimate[AREA], estimate[BEDROOMS]],
      interval: [fits.lower[index][BEDROOMS], fits.upper[index][BEDROOMS]],
    }),
  );
  const weights = draws.map(({ point }) => point[1]);
  const { values, vectors } = slopesSpectrum(engine, fits.covariance);
  return {
    ...{ houses, seed, draws },
    unluckiest: draws[weights.indexOf(Math.min(...weights))],
    negatives: weights.filter((weight) => weight < 0).length,
    coverage: fits.coverage,
    errors: fits.covariance.map((row, j) => Math.sqrt(row[j])),
    ellipse: { axes: vectors, radii: values.map((variance) => RADIUS_95 * Math.sqrt(variance)) },
    slopes: engine.moments(draws.map(({ point }) => point)),
    overlap: engine.moments(zip(columns.area, columns.bedrooms)).correlation[0][1],
    extraRooms: lessArea(engine, houses, "bedrooms"),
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
  const noise = engine.draw({ kind: "gaussian", scale: NOISE }, { n: mean.length, seed, stream });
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

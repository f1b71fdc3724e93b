import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { type Point, type Range, zip } from "../../../marks/index.ts";

export const DRAWS = 2000;
export const SEED = 3;
export const SPREAD = 0.65;
const NOISE = 40;

/** Positions among the coefficients. */
export const [AREA, BEDROOMS] = [1, 2];

/** A Gaussian in the plane has 95% of its mass within this many standard deviations. */
const RADIUS_95 = Math.sqrt(-2 * Math.log(0.05));

/** The same houses, priced 2,000 times with fresh noise and fitted each time. */
export const redrawnHouses = memo((engine: Engine, seed: number, spread: number) => {
  const houses = engine.sample("house", { seed, spread });
  const { truth, columns } = houses;
  const fits = engine.redraw(houses, { truth, noise: NOISE, draws: DRAWS, seed });
  const draws = fits.estimates.map((estimate, index) => {
    const [lower, upper] = [fits.lower[index], fits.upper[index]];
    const point: Point = [estimate[AREA], estimate[BEDROOMS]];
    return { index, point, lower, upper };
  });
  const { values, vectors } = engine.spectrum(fits.covariance.slice(1).map((row) => row.slice(1)));
  return {
    ...{ houses, seed, draws },
    ascending: [...draws].sort((a, b) => a.point[1] - b.point[1]),
    coverage: fits.coverage,
    errors: fits.covariance.map((row, j) => Math.sqrt(row[j])),
    ellipse: { axes: vectors, radii: values.map((variance) => RADIUS_95 * Math.sqrt(variance)) },
    slopes: engine.moments(draws.map(({ point }) => point)),
    overlap: engine.moments(zip(columns.area, columns.bedrooms)).correlation[0][1],
  };
});

export type Redrawn = ReturnType<typeof redrawnHouses>;
export type Draw = Redrawn["draws"][number];

/** The draws up to this one, by ascending bedroom weight, and by what their interval for it does. */
export const drawnUpTo = memo((engine: Engine, seed: number, spread: number, last: number) => {
  const { ascending, houses } = redrawnHouses(engine, seed, spread);
  const truth = houses.truth[BEDROOMS];
  const all = ascending.filter(({ index }) => index <= last);
  return {
    all,
    tooLow: all.filter(({ upper }) => upper[BEDROOMS] < truth),
    covering: all.filter(
      ({ lower, upper }) => lower[BEDROOMS] <= truth && truth <= upper[BEDROOMS],
    ),
    tooHigh: all.filter(({ lower }) => lower[BEDROOMS] > truth),
  };
});

export type Shown = ReturnType<typeof drawnUpTo>;

export function bedroomInterval({ lower, upper }: Draw): Range {
  return [lower[BEDROOMS], upper[BEDROOMS]];
}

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
export function beyondArea(engine: Engine, { columns }: NumericDataset): Point[] {
  const [bedrooms, price] = ["bedrooms", "price"].map((target) => {
    const problem = { columns, target, features: ["area"], loss: "squared" } as const;
    const { slopes } = engine.evaluate(problem, engine.optimum(problem).coefficients);
    return slopes.map((slope) => -slope);
  });
  return zip(bedrooms, price);
}

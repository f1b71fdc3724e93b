import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Optimum,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { linspace, type Range } from "../../../marks/index.ts";
import { rulerFor } from "../../shared/rescaled.tsx";

const SIZES: Range = [0, 6];
const EXTRAS = 15;
/** The recipe draws its extra cases about this size. */
export const FAR = 17.5;
export const PLACES: Range = [4, FAR];

export interface Classifier extends Optimum {
  /** The size at which it predicts 0.5. */
  cut: number;
}

export interface Rivals {
  squared: Classifier;
  logistic: Classifier;
}

function tableOf(x: number[], y: number[]): NumericDataset {
  return { columns: { x, y }, target: "y", features: ["x"] };
}

export function fitBoth(engine: Engine, data: NumericDataset): Rivals {
  const fit = (loss: "squared" | "logistic", scoreAtCut: number): Classifier => {
    const best = engine.optimum({ ...data, loss });
    const [intercept, slope] = best.coefficients;
    if (slope === 0 && loss === "squared") throw new Refusal("rank-deficient");
    return { ...best, cut: (scoreAtCut - intercept) / (slope || Number.EPSILON) };
  };
  return { squared: fit("squared", 0.5), logistic: fit("logistic", 0) };
}

/** The cases without the extra ones, on an axis along which class 1 lies to the right. */
export const ordinary = memo((engine: Engine, seed: number, edits: Edits) => {
  const points = pointSet(engine, "tumour", { seed }, edits);
  if (new Set(points.targets).size < 2) throw new Refusal("one-class");
  const isMirrored =
    points.isOwn && engine.optimum({ ...points.table, loss: "squared" }).coefficients[1] < 0;
  const ruler = rulerFor(points.span(0, SIZES), SIZES, isMirrored);
  const sizes = points.table.columns.x.map(ruler.toPlot);
  return {
    ...{ points, ruler, sizes },
    extras: engine.sample("tumour", { seed, extra: EXTRAS }).columns.x.slice(-EXTRAS),
    before: fitBoth(engine, tableOf(sizes, points.targets)),
  };
});

export type Ordinary = ReturnType<typeof ordinary>;

/** All the cases, with the extra ones scaled to lie about `place`. One of them may be benign. */
export function withExtras(cases: Ordinary, place: number, surprise: boolean): NumericDataset {
  const { sizes, points, extras } = cases;
  return tableOf(
    [...sizes, ...extras.map((size) => (size * place) / FAR)],
    [...points.targets, ...extras.map((_, i) => (surprise && i === 0 ? 0 : 1))],
  );
}

/** Both fits for every place of the extra cases. */
export const journey = memo((engine: Engine, seed: number, edits: Edits, surprise: boolean) =>
  linspace(PLACES, 19).map((place) => ({
    place,
    ...fitBoth(engine, withExtras(ordinary(engine, seed, edits), place, surprise)),
  })),
);

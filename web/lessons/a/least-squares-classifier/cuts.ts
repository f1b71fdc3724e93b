import { type Engine, memo, type NumericDataset, type Optimum } from "../../../kit/index.ts";
import { linspace, type Range } from "../../../marks/index.ts";

export const ORDINARY = 60;
/** The recipe draws its 15 extra cases about this size. */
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

/** The tumours, with the extra cases scaled to lie about `place`. One of them may be benign. */
export function tumours(
  engine: Engine,
  seed: number,
  place: number,
  surprise: boolean,
): NumericDataset {
  const { columns, target, features } = engine.sample("tumour", { seed, extra: 15 });
  const x = columns.x.map((size, i) => (i < ORDINARY ? size : (size * place) / FAR));
  const y = columns.y.map((label, i) => (surprise && i === ORDINARY ? 0 : label));
  return { columns: { x, y }, target, features };
}

export function fitBoth(engine: Engine, data: NumericDataset): Rivals {
  const fit = (loss: "squared" | "logistic", scoreAtCut: number): Classifier => {
    const best = engine.optimum({ ...data, loss });
    const [intercept, slope] = best.coefficients;
    return { ...best, cut: (scoreAtCut - intercept) / slope };
  };
  return { squared: fit("squared", 0.5), logistic: fit("logistic", 0) };
}

export const withoutExtras = memo((engine: Engine, seed: number) =>
  fitBoth(engine, engine.sample("tumour", { seed })),
);

/** Both fits for every place of the extra cases. */
export const journey = memo((engine: Engine, seed: number, surprise: boolean) =>
  linspace(PLACES, 19).map((place) => ({
    place,
    ...fitBoth(engine, tumours(engine, seed, place, surprise)),
  })),
);

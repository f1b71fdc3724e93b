import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const SIZES: Range = [0, 6];
const XS = linspace(SIZES, 73);
const MEANS = [2, 4];
const DEVIATION = 0.8;
/** Among screened patients, there is one malignant case for this many benign ones. */
const RARITY = 10;

/** One belief on three scales, with an entry for each size. */
export interface Scales {
  probability: number[];
  odds: number[];
  logOdds: number[];
}

export function scalesAt(engine: Engine, coefficients: number[], x: number[]): Scales {
  const rule = { kind: "mean" as const, link: "logit" as const, coefficients };
  const { values, scores } = engine.predict({ features: ["x"], rule }, { x });
  return { probability: values, odds: engine.respond("log", scores).means, logOdds: scores };
}

export function curvesOf(engine: Engine, coefficients: number[]): Record<keyof Scales, Point[]> {
  const { probability, odds, logOdds } = scalesAt(engine, coefficients, XS);
  return { probability: zip(XS, probability), odds: zip(XS, odds), logOdds: zip(XS, logOdds) };
}

/** A sample, the two bells that it came from, and the log-odds that Bayes' rule gives them. */
export const population = memo((engine: Engine, seed: number, rare: boolean) => {
  const { columns, target, features } = engine.sample("tumour", { seed });
  // The classes alternate, so row 2k is malignant case k.
  const isKept = (_: number, i: number): boolean =>
    !rare || columns.y[i] === 0 || i % (2 * RARITY) === 0;
  const data: NumericDataset = {
    columns: { x: columns.x.filter(isKept), y: columns.y.filter(isKept) },
    target,
    features,
  };
  const malignant = rare ? 1 / (RARITY + 1) : 0.5;
  const priors = [1 - malignant, malignant];
  const truth = engine.logOdds({
    kind: "gda",
    priors,
    means: MEANS.map((mean) => [mean]),
    covariances: MEANS.map(() => [[DEVIATION ** 2]]),
  }) as number[];
  // The benign bell stands on 0, and the malignant one hangs from 1.
  const bells = MEANS.map((mean, label) => {
    const { densities } = engine.density({ kind: "gaussian", mean, scale: DEVIATION }, XS);
    const heights = densities.map((density) => 0.8 * priors[label] * density);
    return zip(XS, label === 0 ? heights : heights.map((height) => 1 - height));
  });
  return { data, bells, truth, trueCurves: curvesOf(engine, truth) };
});

import { type BiasVariance, type Engine, memo, type Sample } from "../../../kit/index.ts";
import { linspace, type Range } from "../../../marks/index.ts";
import { sineAt } from "../../shared/sine-truth.tsx";

export const TOP_DEGREE = 9;
export const XS = linspace([0, 1], 61);
const SHEAF = 24;

/** A level of noise, with the axes that suit it. */
export interface Setting {
  noise: number;
  heights: Range;
  errors: Range;
}

export const SETTINGS = {
  quiet: { noise: 0.1, heights: [-1.8, 1.8], errors: [0, 0.04] },
  usual: { noise: 0.3, heights: [-1.8, 1.8], errors: [0, 0.33] },
  loud: { noise: 1.5, heights: [-4.5, 4.5], errors: [0, 4.5] },
} satisfies Record<string, Setting>;

export function polynomial({ columns }: Sample, degree: number) {
  const formula = degree === 0 ? "y ~ 1" : `y ~ poly(x, ${degree})`;
  return { columns, formula, model: { kind: "ols" } } as const;
}

/** The exact split at these places. */
export function splitAt(engine: Engine, degree: number, noise: number, x: number[]): BiasVariance {
  const at = { x, mean: x.map(sineAt) };
  return engine.biasVariance({ ...polynomial(engine.sample("grid"), degree), noise, at });
}

/** The exact split for every degree, averaged over the grid. */
export const ladder = memo((engine, noise: number) => {
  const grid = engine.sample("grid");
  const rungs = Array.from({ length: TOP_DEGREE + 1 }, (_, degree) => {
    const split = engine.biasVariance({ ...polynomial(grid, degree), noise });
    const { variance, biasSquared, expectedError } = split;
    return { variance, bias: biasSquared as number, total: expectedError as number };
  });
  const totals = rungs.map(({ total }) => total);
  return { rungs, best: totals.indexOf(Math.min(...totals)) };
});

export const refitted = memo((engine, degree: number, noise: number, seed: number) => {
  const sample = engine.sample("grid", { noise, seed });
  const request = polynomial(sample, degree);
  const at = { x: XS };
  const others = engine.refit({ ...request, resample: "noise", noise, draws: SHEAF, seed, at });
  return {
    sample,
    fitted: engine.predict(engine.fit(request), at).values,
    sheaf: others.predictions.draws,
    along: splitAt(engine, degree, noise, XS),
  };
});

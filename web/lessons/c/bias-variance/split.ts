import {
  type BiasVariance,
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { linspace, type Range, zip } from "../../../marks/index.ts";
import { sineAt } from "../../shared/sine-truth.tsx";
import { stretched } from "../../shared/stretched.ts";

export const TOP_DEGREE = 9;
export const XS = linspace([0, 1], 61);
const SHEAF = 24;

/** A level of noise, with the axes that suit it. */
export interface Setting {
  noise: number;
  heights: Range;
  errors: Range;
}

const SETTINGS = {
  quiet: { noise: 0.1, heights: [-1.8, 1.8], errors: [0, 0.04] },
  usual: { noise: 0.3, heights: [-1.8, 1.8], errors: [0, 0.33] },
  loud: { noise: 1.5, heights: [-4.5, 4.5], errors: [0, 4.5] },
} satisfies Record<string, Setting>;

export interface Setup {
  noise: keyof typeof SETTINGS;
  edits: Edits;
  seed: number;
}

export function polynomial({ columns }: Pick<NumericDataset, "columns">, degree: number) {
  const formula = degree === 0 ? "y ~ 1" : `y ~ poly(x, ${degree})`;
  return { columns, formula, model: { kind: "ols" } } as const;
}

/** What makes the targets. Only a stand-in has a degree. */
interface Truth {
  at(x: number[]): number[];
  noise: number;
  degree?: number;
}

/** For the reader's points: the polynomial that leave-one-out picks, and its residuals' spread. */
function standIn(engine: Engine, table: NumericDataset, most: number): Truth {
  const grid = { degree: linspace([1, most], most) };
  const { best } = engine.crossValidate({ ...table, model: { kind: "ols" }, grid, folds: "loo" });
  const degree = best + 1;
  const fit = engine.fit(polynomial(table, degree));
  return { at: (x) => engine.predict(fit, { x }).values, noise: fit.residualSd ?? 0, degree };
}

/** The inputs, the truth at them, and the exact split for every degree that they determine. */
export const worldOf = memo((engine, { noise: level, edits, seed }: Setup) => {
  const usual = SETTINGS[level];
  const points = pointSet(engine, "grid", { noise: usual.noise, seed }, edits);
  const data = stretched(points, { x: [0, 1] });
  const { x } = data.table.columns;
  const top = Math.min(TOP_DEGREE, new Set(x).size - 1);
  if (top < 2) throw new Refusal("rank-deficient");
  const truth: Truth = data.isOwn
    ? standIn(engine, data.table, top - 1)
    : { at: (places) => places.map(sineAt), noise: usual.noise };
  const { noise } = truth;
  const table = { columns: { ...data.table.columns, mean: truth.at(x) } };

  const rungs = Array.from({ length: top + 1 }, (_, degree) => {
    const split = engine.biasVariance({ ...polynomial(table, degree), noise });
    const { variance, biasSquared, expectedError } = split;
    return { variance, bias: biasSquared as number, total: expectedError as number };
  });
  const totals = rungs.map(({ total }) => total);

  const heights = data.span(1, usual.heights);
  // Points that lie on a curve exactly have no noise to size the axis by.
  const ceiling = Math.max(3 * noise ** 2, 1e-4 * (heights[1] - heights[0]) ** 2);
  const setting: Setting = data.isOwn ? { noise, heights, errors: [0, ceiling] } : usual;
  const best = totals.indexOf(Math.min(...totals));
  return { data, table, truth, curve: zip(XS, truth.at(XS)), setting, rungs, best };
});

export type World = ReturnType<typeof worldOf>;

/** The exact split at these places. */
export function splitAt(engine: Engine, world: World, degree: number, x: number[]): BiasVariance {
  const { table, truth } = world;
  const at = { x, mean: truth.at(x) };
  return engine.biasVariance({ ...polynomial(table, degree), noise: truth.noise, at });
}

export const refitted = memo((engine, setup: Setup, degree: number) => {
  const world = worldOf(engine, setup);
  const request = polynomial(world.table, degree);
  const redrawing = { resample: "noise", noise: world.truth.noise, seed: setup.seed } as const;
  const at = { x: XS };
  const others = engine.refit({ ...request, ...redrawing, draws: SHEAF, at });
  return {
    fitted: engine.predict(engine.fit(request), at).values,
    sheaf: others.predictions.draws.map((values) => zip(XS, values)),
    along: splitAt(engine, world, degree, XS),
  };
});

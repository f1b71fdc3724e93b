import { around, type Edits, type Engine, memo, Refusal } from "../../../kit/index.ts";
import type { Point, Range } from "../../../marks/index.ts";
import { ownTable, rowCountOf } from "../../shared/own-table.ts";

export const METHODS = ["lasso", "elastic", "ridge"] as const;
export type Method = (typeof METHODS)[number];

export const COUNT = 50;

const FOLDS = 10;
const ELASTIC_L2 = 10;
/** The last penalty over the first. Ridge has no value at which all is 0, so it needs more room. */
const RATIOS: Record<Method, number> = { lasso: 1e-3, elastic: 1e-3, ridge: 1e-5 };

export function modelOf(method: Method, penalty?: number) {
  if (method === "ridge") return { kind: "ridge", lambda: penalty, standardize: true } as const;
  const l2 = method === "elastic" ? ELASTIC_L2 : 0;
  return { kind: "lasso", l1: penalty, l2, standardize: true } as const;
}

const samplesOf = memo((engine, seed: number) => ({
  data: engine.sample("sparse", { seed }),
  test: engine.sample("sparse", { seed, draw: 1, n: 1000 }).columns,
}));

type Model = ReturnType<typeof modelOf> | { kind: "ols" };

export function testError(engine: Engine, seed: number, model: Model): number {
  const { data, test } = samplesOf(engine, seed);
  const { values } = engine.predict(engine.fit({ ...data, model }), test);
  return engine.compare(values, test.y).meanSquaredError;
}

/** The slopes at each penalty, in the features' own units, and the penalties' 10-fold scores. */
export const pathOf = memo((engine, seed: number, method: Method, edits: Edits = {}) => {
  const { pasted, own } = ownTable(engine, edits);
  if (own && rowCountOf(own) < FOLDS) throw new Refusal("few-rows");
  const { data: sample } = samplesOf(engine, seed);
  const data = own ?? sample;
  const request = { ...data, model: modelOf(method) };
  const path = engine.path({ ...request, count: COUNT, ratio: RATIOS[method] });
  const { penalties, scaling } = path;
  const validation = engine.crossValidate({ ...request, penalties, folds: FOLDS });
  const slopes = path.coefficients.map((row) =>
    (scaling ? engine.unstandardize(row, scaling) : row).slice(1),
  );
  const losses = validation.candidates.map(({ loss }) => Math.max(loss, 1e-12));
  const axes: Record<"slopes" | "losses", Range> = own
    ? {
        slopes: around([Math.min(0, ...slopes.flat()), Math.max(0, ...slopes.flat())]),
        losses: [Math.min(...losses) / 2, 2 * losses[0]],
      }
    : { slopes: [-2.9, 3.7], losses: [0.6, 40] };
  return {
    ...{ data, pasted, penalties, slopes, axes },
    truth: own ? undefined : sample.truth,
    /** Each feature's slope against the position of the penalty. */
    curves: data.features.map((_, j) => slopes.map((row, k): Point => [k, row[j]])),
    scores: validation.candidates.map(({ loss, standardError }) => ({
      loss,
      error: Number(standardError),
    })),
    best: validation.best,
    cautious: validation.withinOneError,
    plainError: testError(engine, seed, { kind: "ols" }),
  };
});

export type Path = ReturnType<typeof pathOf>;

/** How many of the features that a fit uses are in the truth, if known, and how many are not. */
export function tally(slopes: number[], truth?: number[]): { real?: number; spurious?: number } {
  if (!truth) return {};
  const used = truth.filter((_, j) => slopes[j] !== 0);
  const real = used.filter((slope) => slope !== 0).length;
  return { real, spurious: used.length - real };
}

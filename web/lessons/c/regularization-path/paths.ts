import { type Engine, memo } from "../../../kit/index.ts";

export const METHODS = ["lasso", "elastic", "ridge"] as const;
export type Method = (typeof METHODS)[number];

export const COUNT = 50;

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
export const pathOf = memo((engine, seed: number, method: Method) => {
  const { data } = samplesOf(engine, seed);
  const request = { ...data, model: modelOf(method) };
  const path = engine.path({ ...request, count: COUNT, ratio: RATIOS[method] });
  const { penalties, scaling } = path;
  const validation = engine.crossValidate({ ...request, penalties, folds: 10 });
  return {
    data,
    penalties,
    truth: data.truth ?? [],
    slopes: path.coefficients.map((row) =>
      (scaling ? engine.unstandardize(row, scaling) : row).slice(1),
    ),
    scores: validation.candidates.map(({ loss, standardError }) => ({
      loss,
      error: Number(standardError),
    })),
    best: validation.best,
    cautious: validation.withinOneError,
    plainError: testError(engine, seed, { kind: "ols" }),
  };
});

/** How many of the features that a fit uses are in the truth, and how many are not. */
export function tally(slopes: number[], truth: number[]): { real: number; spurious: number } {
  const used = truth.filter((_, j) => slopes[j] !== 0);
  const real = used.filter((slope) => slope !== 0).length;
  return { real, spurious: used.length - real };
}

import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  type Predictor,
  pointSet,
  type Report,
} from "../../../kit/index.ts";
import type { Range } from "../../../marks/index.ts";
import { heldOut } from "../../shared/held-out.ts";
import { testSample } from "../../shared/scoring.ts";
import { stretched } from "../../shared/stretched.ts";

export const SEED = 5;
export const TOP_DEGREE = 12;
/** The variance of the noise, 0.3^2. */
export const FLOOR = 0.09;
export const XS: Range = [-0.02, 1.02];

/** The fit of one degree, and how it does. */
export interface Rung {
  predictor: Predictor;
  report: Report;
  weights: number[];
  norm: number;
  train: number;
  test: number;
}

const POWERS = { kind: "polynomial", degree: TOP_DEGREE } as const;

/** Their powers are worked out once, in arrays that the engine takes without converting them. */
function testSet(engine: Engine, table: NumericDataset) {
  const { columns, features } = engine.expand(table, POWERS);
  const packed = Object.fromEntries(
    features.map((name) => [name, Float64Array.from(columns[name])]),
  );
  return { table, features, packed };
}

const freshPoints = memo((engine: Engine, seed: number) =>
  testSet(engine, testSample(engine, "sine", { seed, n: 1000 })),
);

function testError(
  engine: Engine,
  test: ReturnType<typeof testSet>,
  { degree, rule }: Predictor,
): number {
  const { table, features, packed } = test;
  const { values } = engine.predict({ features: features.slice(0, degree), rule }, packed);
  return engine.compare(values, table.columns.y).meanSquaredError;
}

/** The penalty is on the mean loss, and covers the intercept as the weight of a column of ones. */
function solve(engine: Engine, allPowers: NumericDataset, degree: number, lambda: number) {
  const { columns, target } = allPowers;
  if (lambda > 0) {
    const features = ["ones", ...allPowers.features.slice(0, degree)];
    const model = {
      kind: "ridge",
      lambda: lambda * columns.ones.length,
      intercept: false,
    } as const;
    return engine.fit({ columns, target, features, model });
  }
  const powers = { columns, target, features: allPowers.features.slice(0, degree) };
  // QR takes half the time of the SVD, and at full rank gives the same fit.
  const quick = engine.fit({ ...powers, model: { kind: "ols", solver: "qr" } });
  if (quick.rank === degree + 1) return quick;
  // The default cutoff would drop the smallest singular values, which is a penalty in disguise.
  return engine.fit({ ...powers, model: { kind: "ols", solver: "svd", cutoff: 1e-15 } });
}

/** The fits of every degree from 0 to the top. */
export const ladder = memo(
  (engine: Engine, sample: { seed: number; n: number }, edits: Edits, lambda: number) => {
    const data = stretched(pointSet(engine, "sine", sample, edits), { x: XS });
    const split = data.isOwn ? heldOut(data.table) : undefined;
    const training = split?.training ?? data.table;
    const test = split ? testSet(engine, split.test) : freshPoints(engine, sample.seed);
    const expanded = engine.expand(training, POWERS);
    const ones = training.columns.x.map(() => 1);
    const powers = { ...expanded, columns: { ...expanded.columns, ones } };
    const rungs = Array.from({ length: TOP_DEGREE + 1 }, (_, degree): Rung => {
      const report = solve(engine, powers, degree, lambda);
      const weights = report.coefficients;
      // A constant is a line of slope 0.
      const predictor: Predictor = {
        features: ["x"],
        degree: Math.max(degree, 1),
        rule: { kind: "mean", coefficients: degree > 0 ? weights : [...weights, 0] },
      };
      return {
        predictor,
        report,
        weights,
        norm: Math.hypot(...weights),
        train: report.rss / ones.length,
        test: testError(engine, test, predictor),
      };
    });
    return { data, training, unseen: test.table, rungs };
  },
);

export function bestDegree(rungs: Rung[]): number {
  const errors = rungs.map(({ test }) => test);
  return errors.indexOf(Math.min(...errors));
}

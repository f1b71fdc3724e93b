// One logistic regression, and the family of fits that each work would make of it.
import {
  type Engine,
  type MinimizeOptions,
  memo,
  type NumericDataset,
  type Problem,
} from "../../../kit/index.ts";
import { along, logspace, type Point } from "../../../marks/index.ts";

/** Each work, and the page whose figure leads most directly into it. */
export const FIGURES = {
  cs229: "glm-recipe",
  esl: "coefficient-uncertainty",
  bishop: "exercise-irls",
  glm: "poisson-regression",
  soudry: "separable-data",
  boyd: "newton-method",
};

export type Work = keyof typeof FIGURES;
export const WORKS = Object.keys(FIGURES) as Work[];

export interface Family {
  /** Each is (intercept, slope). */
  fits: number[][];
  /** They are the steps of one journey, whose end is the answer. */
  isPath?: boolean;
  /** Another method's journey, for comparison. */
  rival?: number[][];
  /** The rows that were fitted, where some are set aside. */
  kept?: number[];
}

type Method = (engine: Engine, table: NumericDataset, start: Point) => Family;

export const PRIOR_DEVIATION = 3;
const DRAWS = 40;
const DELETIONS = 16;

export const logistic = (table: NumericDataset): Problem => ({ ...table, loss: "logistic" });

export function rowsOf(table: NumericDataset, rows: number[]): NumericDataset {
  const { x, y } = table.columns;
  return { ...table, columns: { x: rows.map((i) => x[i]), y: rows.map((i) => y[i]) } };
}

/** Minus the log of the posterior, up to a constant. */
export function withPrior(table: NumericDataset): Problem {
  return { ...logistic(table), combine: "sum", lambda: 1 / PRIOR_DEVIATION ** 2 };
}

function journey(engine: Engine, table: NumericDataset, options: MinimizeOptions): number[][] {
  return engine.minimize(logistic(table), options).trace.map(({ coefficients }) => coefficients);
}

const cs229: Method = (engine, table, start) => ({
  fits: journey(engine, table, {
    start,
    stepSize: 2,
    maxIterations: 400,
    trace: { perDecade: 12 },
  }),
  isPath: true,
});

const esl: Method = (engine, table) => ({
  fits: logspace([5, 1e-3], 18).map(
    (lambda) =>
      engine.optimum({ ...logistic(table), lambda, penalizeIntercept: false }).coefficients,
  ),
  isPath: true,
});

const standardDraws = memo((engine: Engine) =>
  [0, 1].map((stream) => engine.draw({ kind: "gaussian" }, { n: DRAWS, stream })),
);

/** Laplace's approximation: a Gaussian at the posterior's peak, with the Hessian as its precision. */
const bishop: Method = (engine, table) => {
  const [intercept, slope] = engine.optimum(withPrior(table)).coefficients;
  const peak: Point = [intercept, slope];
  const { values, vectors } = engine.spectrum(engine.evaluate(withPrior(table), peak).hessian);
  const [first, second] = standardDraws(engine);
  const fits = first.map((_, i) => {
    const onFirstAxis = along(peak, vectors[0], first[i] / Math.sqrt(values[0]));
    return [...along(onFirstAxis, vectors[1], second[i] / Math.sqrt(values[1]))];
  });
  return { fits };
};

/** The fit without each of the cases that it explains worst. */
const glm: Method = (engine, table) => {
  const { losses } = engine.evaluate(logistic(table), engine.optimum(logistic(table)).coefficients);
  const rows = [...losses.keys()].sort((i, j) => losses[j] - losses[i]);
  const remainders = rows.slice(0, DELETIONS).map((left) => rows.filter((row) => row !== left));
  const refits = remainders
    .map((kept) => rowsOf(table, kept))
    .filter(({ columns }) => new Set(columns.y).size === 2)
    .map((rest) => engine.optimum(logistic(rest)));
  return { fits: refits.flatMap((fit) => (fit.status === "converged" ? [fit.coefficients] : [])) };
};

/** Descent on the cases that the best fit gets right, which are separable. */
const soudry: Method = (engine, table, start) => {
  const { losses } = engine.evaluate(logistic(table), engine.optimum(logistic(table)).coefficients);
  const kept = [...losses.keys()].filter((row) => losses[row] <= Math.LN2);
  return { ...cs229(engine, rowsOf(table, kept), start), kept };
};

const boyd: Method = (engine, table, start) => {
  const newton = { method: "newton", start, maxIterations: 20 } as const;
  return {
    fits: journey(engine, table, { ...newton, lineSearch: true }),
    rival: journey(engine, table, { ...newton, lineSearch: false, maxIterations: 2 }),
    isPath: true,
  };
};

export const METHODS: Record<Work, Method> = { cs229, esl, bishop, glm, soudry, boyd };
export const WITH_START: readonly Work[] = ["cs229", "soudry", "boyd"];

import type { Numbers } from "./data.ts";
import { requireObject } from "./error.ts";
import type { Call } from "./module.ts";
import { type NumericTable, numericTable, splitDataset } from "./numeric-table.ts";
import { exactOptimum } from "./optimum.ts";
import type * as P from "./problems.ts";

function splitProblem(problem: P.Problem): [NumericTable, object] {
  const [data, { weights: _, offset: __, ...options }] = splitDataset(problem);
  const { weights, offset, intercept } = problem;
  const labelled = problem.loss === "softmax" ? "always" : undefined;
  return [numericTable({ ...data, weights, offset, intercept, labelled }), options];
}

export function optimization(call: Call) {
  function callOn<Result>(name: string, problem: P.Problem, options: object): Result {
    requireObject(options, "options");
    const [table, objective] = splitProblem(problem);
    const result = call<Result & object>(name, { ...options, problem: objective }, table);
    if ("notes" in result && Array.isArray(result.notes)) result.notes.unshift(...table.notes);
    return result;
  }

  return {
    /** A loss and its derivatives at each score. One target serves all the scores. */
    loss(loss: P.Loss, scores: Numbers, targets: Numbers | number = 1): P.ExampleLosses {
      const each = typeof targets === "number" ? Array.from(scores ?? [], () => targets) : targets;
      return call("loss", { ...loss, scores, targets: each });
    },

    /** The objective and its derivatives at these coefficients, or at 0. */
    evaluate: (problem: P.Problem, coefficients?: Numbers): P.Evaluation =>
      callOn("evaluate", problem, { coefficients }),

    /** The objective on a plane of coefficients, for contours. */
    surface: (problem: P.Problem, options: P.SurfaceOptions): P.Surface =>
      callOn("surface", problem, options),

    /** Runs an optimizer from `start`, or from 0, and keeps its trace. */
    minimize: (problem: P.Problem, options: P.MinimizeOptions = {}): P.Run =>
      callOn("minimize", problem, options),

    /** The problem's minimizer, by the solver that `fit` would use. */
    optimum(problem: P.Problem): P.Optimum {
      const found = exactOptimum(call, problem, splitProblem(problem)[0]);
      const { coefficients } = found;
      const { value } = callOn<P.Evaluation>("evaluate", problem, { coefficients });
      return { ...found, value };
    },

    /** The eigensystem of a symmetric matrix, and what it means for gradient descent. */
    spectrum: (matrix: readonly Numbers[]): P.Spectrum => call("spectrum", { matrix }),

    /** Gradient descent on a squared loss in closed form, for any number of steps. */
    forecast: (problem: P.Problem, options: P.ForecastOptions = {}): P.Forecast =>
      callOn("forecast", problem, options),
  };
}

import type { Data, Numbers } from "./data.ts";
import { requireObject } from "./error.ts";
import type { Call } from "./module.ts";
import type * as P from "./problems.ts";

export function optimization(call: Call) {
  function callOn<Result>(name: string, problem: P.Problem<Data>, options: object): Result {
    requireObject(options, "options");
    return call(name, { ...options, problem });
  }

  return {
    /** A loss and its derivatives at each score. One target serves all the scores. */
    loss(loss: P.Loss, scores: Numbers, targets: Numbers | number = 1): P.ExampleLosses {
      const each = typeof targets === "number" ? Array.from(scores ?? [], () => targets) : targets;
      return call("loss", { ...loss, scores, targets: each });
    },

    /** The objective and its derivatives at these coefficients, or at 0. */
    evaluate: (problem: P.Problem<Data>, coefficients?: Numbers): P.Evaluation =>
      callOn("evaluate", problem, { coefficients }),

    /** The objective on a plane of coefficients, for contours. */
    surface: (problem: P.Problem<Data>, options: P.SurfaceOptions): P.Surface =>
      callOn("surface", problem, options),

    /** Runs an optimizer from `start`, or from 0, and keeps its trace. */
    minimize: (problem: P.Problem<Data>, options: P.MinimizeOptions = {}): P.Run =>
      callOn("minimize", problem, options),

    /** The problem's minimizer, by the solver that `fit` would use. */
    optimum: (problem: P.Problem<Data>): P.Optimum => callOn("optimum", problem, {}),

    /** The eigensystem of a symmetric matrix, and what it means for gradient descent. */
    spectrum: (matrix: readonly Numbers[]): P.Spectrum => call("spectrum", { matrix }),

    /** Gradient descent on a squared loss in closed form, for any number of steps. */
    forecast: (problem: P.Problem<Data>, options: P.ForecastOptions = {}): P.Forecast =>
      callOn("forecast", problem, options),
  };
}

import type { Columns, Numbers } from "./data.ts";
import { LinlabError } from "./error.ts";
import { fitModel } from "./fitting.ts";
import type * as Models from "./models.ts";
import type { Call } from "./module.ts";
import type { NumericTable } from "./numeric-table.ts";
import type { Optimum, Problem } from "./problems.ts";

type Solvable =
  Models.RidgeModel | Models.LadModel | Models.HuberModel | Models.GlmModel | Models.SoftmaxModel;

function modelFor(problem: Problem, lambda: number): Solvable {
  if (problem.loss === "squared") return { kind: "ridge", lambda };
  if (problem.loss === "softmax") return { kind: "softmax", lambda };
  if (problem.loss === "logistic") return { kind: "glm", family: "binomial", lambda };
  if (problem.loss === "glm") {
    return { kind: "glm", family: problem.family, link: problem.link, lambda };
  }
  if (lambda === 0 && problem.loss === "absolute") return { kind: "lad" };
  if (lambda === 0 && problem.loss === "huber") {
    return { kind: "huber", delta: problem.delta, scale: "fixed" };
  }
  throw new LinlabError("invalid-option", "it has no exact solver with this penalty", {
    option: "loss",
  });
}

function totalWeight({ weights, rows }: NumericTable): number {
  return weights ? Array.from(weights).reduce((sum, weight) => sum + weight, 0) : rows;
}

/**
 * A problem penalizes the mean loss and its intercept, and `fit` neither. So the intercept becomes
 * an ordinary column of ones, and lambda is multiplied by n.
 */
export function exactOptimum(
  call: Call,
  problem: Problem,
  table: NumericTable,
): Omit<Optimum, "value"> {
  const lambda = (problem.lambda ?? 0) * (problem.combine === "sum" ? 1 : totalWeight(table));
  const hasIntercept = problem.intercept !== false;
  const addsOnes = hasIntercept && lambda > 0 && problem.penalizeIntercept !== false;
  const terms: [string, Numbers][] = table.terms.map((term, j) => [term, table.features[j]]);
  if (addsOnes) terms.unshift(["(intercept)", new Float64Array(table.rows).fill(1)]);

  const toLabel = (y: number): number => (problem.loss === "logistic" ? Number(y > 0) : y);
  const roles = {
    [problem.target]: Array.from(table.target ?? [], toLabel),
    "(weights)": table.weights,
    "(offset)": table.offset,
  };
  const model = {
    ...modelFor(problem, lambda),
    intercept: hasIntercept && !addsOnes,
    weights: table.weights && "(weights)",
    offset: table.offset && "(offset)",
  };
  const fit = fitModel(call, {
    columns: { ...Object.fromEntries(terms), ...roles } as unknown as Columns,
    target: problem.target,
    features: terms.map(([term]) => term),
    model,
  });
  const { status, iterations, rank, conditionNumber, gradientNorm, dualityGap, kktViolation } = fit;
  return {
    ...{ status, iterations, rank, conditionNumber, gradientNorm, dualityGap, kktViolation },
    notes: [...table.notes, ...fit.notes],
    coefficients: fit.coefficients.flat(),
  };
}

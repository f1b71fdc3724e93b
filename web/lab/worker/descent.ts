// The same loss as an exact fit, minimized by a plain optimizer.
import type { Dataset, Engine, MinimizeOptions, Problem, Run } from "../../api/index.ts";
import type { Candidate } from "../work.ts";
import { numericFeatures } from "./rows.ts";
import type { AnyFit, Trained } from "./training.ts";

const MOST_SHORTENINGS = 8;

function lossOf({ kind, family = "gaussian", link }: Candidate["model"]): object {
  if (kind === "glm") return { loss: "glm", family, link };
  return { loss: kind === "softmax" ? "softmax" : "squared" };
}

/** The objective that `exact` minimized, as a mean over the same design. */
function objectiveOf(engine: Engine, data: Dataset, model: Candidate["model"], exact: AnyFit) {
  const { classes, degree = 1 } = exact;
  const xs = numericFeatures(data.columns, data.features, exact.encoding);
  const plain = {
    columns: Object.fromEntries(xs.map((cells, j) => [`x${j}`, cells])),
    features: xs.map((_, j) => `x${j}`),
    target: "y",
  };
  const powered = degree > 1 ? engine.expand(plain, { kind: "polynomial", degree }) : plain;
  const scaled = model.standardize ? engine.standardize(powered) : { ...powered, scaling: null };
  const targets = data.columns[data.target];
  const y = classes ? Array.from(targets, (label) => classes.indexOf(label as string)) : targets;
  const [weights, offset] = [model.weights, model.offset].map((name) =>
    typeof name === "string" ? (data.columns[name] as number[]) : undefined,
  );
  const total = weights ? engine.summarize(weights).sum : targets.length;
  const problem = {
    ...scaled,
    ...lossOf(model),
    columns: { ...scaled.columns, y, weights, offset },
    weights: weights && "weights",
    offset: offset && "offset",
    intercept: model.intercept,
    lambda: Number(model.lambda ?? (model.kind === "ridge" ? 1 : 0)) / total,
    penalizeIntercept: false,
  };
  return { problem: problem as object as Problem, scaling: scaled.scaling };
}

/** A step too long can also land on a plateau, where the gradient vanishes far from the optimum. */
function withHonestStatus(run: Run, least: number): Run {
  const isStuck = run.status === "converged" && run.value > least + 1e-4 * Math.abs(least) + 1e-9;
  return isStuck ? { ...run, status: "diverged" } : run;
}

/** The engine's own step suits the curvature at the start, so it is shortened until the loss falls. */
function runSafely(minimize: (options: MinimizeOptions) => Run, isNoisy: boolean): Run {
  let run = minimize({});
  for (let tries = 0; tries < MOST_SHORTENINGS; tries++) {
    const [first, ...later] = run.trace;
    const rises = ({ value }: { value: number }, i: number): boolean =>
      value > (isNoisy ? first : run.trace[i]).value * (1 + 1e-9);
    if (later.length === 0 || (run.status !== "diverged" && !later.some(rises))) break;
    run = minimize({ stepSize: later[0].stepSize / 4 });
  }
  return run;
}

/** The exact fit lends its terms and its diagnosis. */
export function descend(
  engine: Engine,
  data: Dataset,
  { model, optimizer }: Candidate,
  exact: AnyFit,
): Trained {
  const { problem, scaling } = objectiveOf(engine, data, model, exact);
  const { method, stepSize, batchSize, maxIterations = method === "newton" ? 25 : 500 } = optimizer;
  const own = { gd: { stepSize }, sgd: { stepSize, batchSize }, newton: {}, exact: {} }[method];
  const trace = { every: Math.ceil(maxIterations / 100) || 1 };
  // Under weights the exact fit standardizes in other units.
  const isKnown = exact.status === "converged" && !(model.weights && model.standardize);
  const start = exact.coefficients?.flat();
  const least = isKnown
    ? engine.minimize(problem, { start, maxIterations: 0, stepSize: 1 }).value
    : Infinity;
  const minimize = (options: MinimizeOptions): Run => {
    const all = { method: method as "gd", maxIterations, trace, ...own, ...options };
    return withHonestStatus(engine.minimize(problem, all), least);
  };
  const isAutomatic = method !== "newton" && stepSize === undefined;
  const run = isAutomatic ? runSafely(minimize, method === "sgd") : minimize({});

  const width = exact.terms.length;
  const rows = Array.from({ length: run.coefficients.length / width }, (_, k) =>
    run.coefficients.slice(k * width, (k + 1) * width),
  );
  const padded = rows.map((row) => (model.intercept === false ? [0, ...row] : row));
  const isSoftmax = model.kind === "softmax";
  const fit: AnyFit = {
    ...exact,
    ...{ scaling, iterations: run.iterations },
    ...{ standardErrors: undefined, lower: undefined, upper: undefined },
    status: exact.status === "no-finite-optimum" ? exact.status : run.status,
    coefficients: isSoftmax ? rows : rows[0],
    rule: { ...exact.rule, coefficients: isSoftmax ? padded : padded[0] } as AnyFit["rule"],
  };
  return { fit, progress: run.trace.map(({ step, value }) => [step, value]) };
}

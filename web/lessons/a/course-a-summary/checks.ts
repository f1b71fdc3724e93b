import { below, type Check, type Engine, type Problem } from "../../../kit/index.ts";
import { problemOf } from "./experiments.ts";
import { GLMS, TARGETS } from "./targets.ts";

const NUDGE = 1e-5;

/** The largest gap between the gradient and central differences of J, away from any optimum. */
function gradientGap(engine: Engine, problem: Problem): number {
  const theta = engine.evaluate(problem).gradient.map((_, j) => 0.3 - 0.2 * (j % 4));
  const valueAt = (j: number, by: number): number => {
    const nudged = theta.map((value, k) => (k === j ? value + by : value));
    return engine.evaluate(problem, nudged).value;
  };
  const differences = theta.map((_, j) => (valueAt(j, NUDGE) - valueAt(j, -NUDGE)) / (2 * NUDGE));
  return engine.compare(engine.evaluate(problem, theta).gradient, differences).largestError;
}

export const checks: Check[] = [
  {
    setup: { idea: "gradient", step: 3 },
    measure(engine) {
      const problems: Problem[] = [
        ...TARGETS.map((name) => problemOf(name, engine.sample(GLMS[name].recipe))),
        { ...engine.sample("triad"), loss: "softmax" },
      ];
      const gaps = problems.map((problem) => gradientGap(engine, problem));
      return { gaps: below(gaps, 1e-6) };
    },
  },
];

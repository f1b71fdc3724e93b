import type { Engine, Problem } from "../../kit/index.ts";

/** 4 / lambda_max(X'X / n). The logistic Hessian is largest at 0, where it is a quarter of X'X / n. */
export function safeStep(engine: Engine, problem: Problem): number {
  return engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
}

import type { Inspection } from "../results.ts";
import type { Setup } from "../work.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { effectsOf, inputsOfFit } from "./effects.ts";
import { type Fitted, isClassical } from "./fitting.ts";
import { observed, predict, verdictsOf } from "./outcomes.ts";
import { pruningOf } from "./pruning.ts";
import { type Bench, requestOf } from "./request.ts";
import type { Steps } from "./steps.ts";
import { keptRows } from "./table.ts";

/** For each coefficient, where there are two or more besides the intercept. */
export function vifOf(bench: Bench, fitted: Fitted): Inspection["vif"] {
  const { fit, outline } = fitted;
  if (!isClassical(fit) || !outline.intercept || fit.terms.length < 3) return undefined;
  return [null, ...bench.engine.vif(fit, requestOf(bench, fitted).columns)];
}

export function* inspect(bench: Bench, setup: Setup, fitted: Fitted): Steps<Inspection> {
  const { engine } = bench;
  const { fit, rows } = fitted;
  const pruning = yield* pruningOf(bench, fitted, keptRows(bench, setup));
  if (fit.status === "diverged") return { effects: [], typical: [], pruning };
  const inputs = inputsOfFit(bench, fitted);
  const actual = observed(bench, fitted, rows);
  const predicted = predict(engine, fit, requestOf(bench, fitted).columns);
  yield 0.3;
  const diagnostics = diagnosticsOf(bench, fitted, Array.from(predicted.values), actual);
  yield 0.7;
  return {
    ...{ pruning, diagnostics },
    vif: vifOf(bench, fitted),
    effects: predicted.kind === "class" ? [] : effectsOf(bench, fitted, inputs),
    typical: inputs.map(({ name, typical }) => [name, typical]),
    verdicts: verdictsOf(engine, actual, predicted, fit.classes),
  };
}

import type { Inspection } from "../results.ts";
import type { Setup } from "../work.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { describeInputs, effectsOf } from "./effects.ts";
import { type Fitted, isClassical } from "./fitting.ts";
import { observed, predictOwn, verdictsOf } from "./outcomes.ts";
import { pruningOf } from "./pruning.ts";
import { type Bench, requestOf } from "./request.ts";
import { asPart, type Steps } from "./steps.ts";
import { keptRows } from "./table.ts";

/** For each coefficient, where there are two or more besides the intercept. */
export function vifOf(bench: Bench, fitted: Fitted): Inspection["vif"] {
  const { fit, outline } = fitted;
  if (!isClassical(fit) || !outline.intercept || fit.terms.length < 3) return undefined;
  return [null, ...bench.engine.vif(fit, requestOf(bench, fitted).columns)];
}

/** In short steps, since the reader has the fit by now and may change the model at any moment. */
export function* inspect(bench: Bench, setup: Setup, fitted: Fitted): Steps<Inspection> {
  const { fit } = fitted;
  const pruning = yield* pruningOf(bench, fitted, keptRows(bench, setup));
  if (fit.status === "diverged") return { effects: [], typical: [], pruning };
  const inputs = yield* asPart(describeInputs(bench, fitted), 0, 4);
  const actual = observed(bench, fitted);
  const predicted = predictOwn(bench, fitted);
  const means = Array.from(predicted.values);
  const diagnostics = yield* asPart(diagnosticsOf(bench, fitted, means, actual), 1, 4);
  const effects =
    predicted.kind === "class" ? [] : yield* asPart(effectsOf(bench, fitted, inputs), 2, 4);
  yield 0.75;
  const vif = vifOf(bench, fitted);
  yield 0.9;
  return {
    ...{ pruning, diagnostics, vif, effects },
    typical: inputs.map(({ name, typical }) => [name, typical]),
    verdicts: verdictsOf(bench.engine, actual, predicted, fit.classes),
  };
}

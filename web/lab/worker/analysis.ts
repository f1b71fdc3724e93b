import type { Label } from "../../api/index.ts";
import type { Point } from "../../marks/index.ts";
import type { Analysis, Coefficients, Inference } from "../results.ts";
import { type AnyFit, type Fitted, fitPosed, isClassical } from "./fitting.ts";
import { decided, observed, predictOwn } from "./outcomes.ts";
import { pictureOf } from "./pictures.ts";
import type { Bench } from "./request.ts";

const STATISTICS = [
  ...["rSquared", "adjustedRSquared", "residualSd", "deviance", "nullDeviance", "dispersion"],
  ...["effectiveDf", "aic", "bic", "scale", "margin", "mistakes"],
];

function inferenceOf(fit: AnyFit): Inference | undefined {
  const { standardErrors, statistics = [], pValues = [], lower = [], upper = [] } = fit;
  if (!standardErrors?.some((error) => error !== null)) return undefined;
  return { standardErrors, statistics, pValues, lower, upper };
}

export function coefficientsOf(bench: Bench, fitted: Fitted): Coefficients | undefined {
  const { fit, outline, model } = fitted;
  const { terms, parts, scaling } = fit;
  if (!fit.coefficients || fit.rule.kind === "voted" || terms.length === 0) return undefined;
  const flat = fit.coefficients.flat();
  const lists = Array.from({ length: flat.length / terms.length }, (_, k) =>
    flat.slice(k * terms.length, (k + 1) * terms.length),
  );
  if (!scaling) return { terms, parts, estimates: lists, inference: inferenceOf(fit) };

  // Centring gives a model an intercept in the original units, even if it was fitted without one.
  const standardized = lists.map((list) => (outline.intercept ? list : [0, ...list]));
  const estimates = standardized.map((list) => bench.engine.unstandardize(list, scaling));
  if (!outline.intercept) {
    return { terms: ["(intercept)", ...terms], parts: [[], ...parts], estimates, standardized };
  }
  // A fit with no penalty is the same model in any units.
  const raw =
    isClassical(fit) && fitPosed(bench, { ...fitted, model: { ...model, standardize: false } });
  return {
    terms,
    parts,
    estimates,
    standardized,
    inference: raw ? inferenceOf(raw.fit) : undefined,
  };
}

function progressOf({ mistakesByEpoch, trace, model }: AnyFit): Point[] | undefined {
  if (model.kind === "descent") return trace?.map(({ step, value }) => [step, value ?? Number.NaN]);
  return mistakesByEpoch?.map((mistakes, i) => [i + 1, mistakes]);
}

export function statisticsOf(fit: AnyFit): [string, number][] {
  const all = fit as unknown as Record<string, unknown>;
  const isTelling = (name: string): boolean =>
    typeof all[name] === "number" &&
    !(name === "dispersion" && all[name] === 1) &&
    !(name === "effectiveDf" && isClassical(fit));
  return STATISTICS.filter(isTelling).map((name) => [name, all[name] as number]);
}

/** A factor has a baseline if some coefficient compares a level with it. */
function baselinesOf({ encoding = [], parts }: AnyFit): [string, Label][] {
  const hasOwn = (feature: string, level: Label): boolean =>
    parts.flat().some((part) => part.variable === feature && part.level === level);
  const isCompared = (feature: string, level: Label): boolean =>
    !hasOwn(feature, level) ||
    (parts.some(([part, other]) => !other && part?.variable === feature) &&
      !parts.some(([part, other]) => !other && part?.variable === feature && part.level === level));
  const firsts = encoding.map(({ feature, levels }): [string, Label] => [feature, levels[0]]);
  return firsts.filter(([feature, level]) => isCompared(feature, level));
}

export function analyse(bench: Bench, fitted: Fitted, threshold?: number): Analysis {
  const { fit, outline, rows, dropped, search } = fitted;
  const { status, iterations, conditionNumber, model, classes = null } = fit;
  const analysis: Analysis = {
    ...{ status, iterations, conditionNumber, outline, model, classes, dropped, search },
    notes: fit.notes.map(({ code, columns }) => ({ code, columns })),
    rows: rows.length,
    baselines: baselinesOf(fit),
    statistics: statisticsOf(fit),
    overall: fit.overallTest ?? undefined,
    coefficients: coefficientsOf(bench, fitted),
    progress: progressOf(fit),
  };
  if (status === "diverged") return analysis;
  const actual = observed(bench, fitted);
  const predicted = predictOwn(bench, fitted);
  if (classes) {
    const chosen = decided(predicted, threshold).map((k) => (k >= 0 ? k : -1));
    analysis.statistics.push(["accuracy", bench.engine.compare(chosen, actual).accuracy]);
  }
  return { ...analysis, picture: pictureOf(bench, fitted, { actual, predicted, threshold }) };
}

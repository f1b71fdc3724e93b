import type { Dataset, Engine } from "../../api/index.ts";
import type { Candidate } from "../work.ts";
import { type AnyFit, withClasses } from "./training.ts";

type Column = (number | null)[];

export interface Coefficients {
  terms: string[];
  /** In the original units: one list, or one for each class or pair of classes. */
  estimates: number[][];
  /** As fitted, if the features were standardized. */
  standardized?: number[][];
  standardErrors?: Column;
  lower?: Column;
  upper?: Column;
}

/** Null for a model that has none. */
export function coefficientsOf(
  engine: Engine,
  fit: AnyFit,
  data: Dataset,
  { model }: Candidate,
): Coefficients | null {
  if (!fit.coefficients || fit.rule.kind === "voted") return null;
  const { terms, scaling } = fit;
  const flat = fit.coefficients.flat();
  const rows = Array.from({ length: flat.length / terms.length }, (_, k) =>
    flat.slice(k * terms.length, (k + 1) * terms.length),
  );
  if (!scaling) {
    const { standardErrors, lower, upper } = fit;
    return { terms, estimates: rows, standardErrors, lower, upper };
  }
  // Centring gives a model an intercept in the original units, even if it was fitted without one.
  const hasIntercept = model.intercept !== false;
  const standardized = rows.map((row) => (hasIntercept ? row : [0, ...row]));
  const estimates = standardized.map((row) => engine.unstandardize(row, scaling));
  const found = {
    terms: hasIntercept ? terms : ["(intercept)", ...terms],
    estimates,
    standardized,
  };
  if (!hasIntercept || !fit.lower?.some((bound) => bound !== null)) return found;
  // Only an unpenalized fit has intervals, and that is the same model in any units.
  const raw: AnyFit = engine.fit({
    ...data,
    model: withClasses({ ...model, standardize: false }, data),
  });
  return { ...found, standardErrors: raw.standardErrors, lower: raw.lower, upper: raw.upper };
}

import type { Columns } from "../../api/index.ts";
import type { Candidate } from "../work.ts";
import type { Sheet } from "../worker/predictions.ts";
import { numericFeatures } from "../worker/rows.ts";
import type { AnyFit } from "../worker/training.ts";

/** What an exported script needs to know. Names appear in it only inside string literals. */
export interface Design {
  /** Numbers alone, under the names y, w, offset, x1, x2, ... */
  sheet: Sheet;
  terms: string[];
  classes: string[];
  /** The model with every default spelled out. */
  model: Record<string, string | number | boolean>;
  powers: number;
}

const DEFAULT_LINKS: Record<string, string> = {
  gaussian: "identity",
  binomial: "logit",
  poisson: "log",
  gamma: "inverse",
};

function spelledOut(model: Candidate["model"], features: number): Design["model"] {
  const family = String(model.family ?? "gaussian");
  const defaults = {
    ...{
      intercept: true,
      standardize: false,
      family,
      link: DEFAULT_LINKS[family],
      lambda: model.kind === "ridge" ? 1 : 0,
    },
    ...{ delta: 1.345, df: 4, scale: "mad", tau: 1, C: 1, kernel: "linear", coef0: 1, degree: 2 },
    ...{ gamma: model.kernel === "rbf" ? 1 / features : 1, variant: "last", epochs: 100 },
    ...{ binary: "logistic", sharedCovariance: true, smoothing: 1 },
  };
  const given = Object.entries(model).filter(([, value]) => value !== null);
  return { ...defaults, ...Object.fromEntries(given) };
}

/** `columns` has no missing values. Text becomes indicators, and classes their positions. */
export function designOf(
  columns: Columns,
  target: string,
  { features, model }: Candidate,
  fit: AnyFit,
): Design {
  const { classes } = fit;
  const y = Array.from(columns[target], (cell) =>
    classes ? classes.indexOf(cell as string) : cell,
  );
  const role = (name: unknown, fallback: number) =>
    typeof name === "string" ? columns[name] : y.map(() => fallback);
  const xs = numericFeatures(columns, features, fit.encoding);
  return {
    sheet: {
      head: ["y", "w", "offset", ...xs.map((_, j) => `x${j + 1}`)],
      columns: [y, role(model.weights, 1), role(model.offset, 0), ...xs],
    },
    terms: fit.terms,
    classes: (classes ?? []).map(String),
    model: spelledOut(model, xs.length),
    powers: fit.degree ?? 1,
  };
}

/** String literals that Python and R both read. A control character becomes a space. */
export function literals(texts: string[]): string {
  return texts
    .map((text) => JSON.stringify(text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, " ")))
    .join(", ");
}

export const PREAMBLE = `# Reproduces a fit of the linlab lab, from data.csv beside this script.
# There, rows with a missing value are left out, text features are indicators and classes are
# numbered from 0. An iterative optimizer heads for the optimum that this script finds.`;

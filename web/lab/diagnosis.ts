import type { Note } from "../api/index.ts";
import type { Analysis, Inspection } from "./results.ts";
import { printed, termText } from "./terms.ts";
import type { Candidate, Model } from "./work.ts";

/** `code` names the string `finding.<code>`, and a remedy's name the string `remedy.<name>`. */
export interface Finding {
  code: string;
  lesson: string;
  values?: Record<string, string | number | string[] | null>;
  /** A further sentence, `finding.<aside>`. */
  aside?: string[];
  remedy?: { name: string; candidate?: Candidate; leftOut?: number };
}

/** Beyond this, with columns scaled alike, rounding of the data alone moves the coefficients. */
const NEARLY_COLLINEAR = 1000;
const HIGH_VIF = 10;
const HIGH_COOK = 0.5;

function changed(name: string, candidate: Candidate, options: Partial<Model>): Finding["remedy"] {
  const model = { ...candidate.model, ...options } as Model;
  const isChange = Object.keys(options).some((key) => model[key] !== candidate.model[key]);
  return isChange ? { name, candidate: { ...candidate, model } } : undefined;
}

function penalized(candidate: Candidate): Finding["remedy"] {
  const { kind, binary, lambda, l1 } = candidate.model;
  const takesPenalty =
    ["ols", "glm", "softmax"].includes(kind) || (kind.startsWith("one-vs") && binary !== "svm");
  if (!takesPenalty || lambda || l1 || candidate.tuning) return undefined;
  const options = { kind: kind === "ols" ? "ridge" : kind, lambda: 1, standardize: true };
  return changed("penalize", candidate, options);
}

/** It drops whole terms, names them, and says what else will change. */
function pruned(analysis: Analysis, candidate: Candidate, { pruning }: Partial<Inspection>) {
  if (!pruning) return {};
  const { outline } = analysis;
  const terms = outline.terms.filter((term) => !pruning.terms.includes(termText(term)));
  const formula = printed({ ...outline, terms });
  return {
    remedy: { name: "prune", candidate: { ...candidate, formula } },
    aside: [pruning.isLossless ? "lossless" : "lossy", ...(pruning.regained ? ["regained"] : [])],
  };
}

function fromNote(
  { code, columns }: Note,
  analysis: Analysis,
  candidate: Candidate,
  inspection: Partial<Inspection>,
): Finding | [] {
  const { terms = [], regained = 0 } = inspection.pruning ?? {};
  const finding = (lesson: string, remedy?: Finding["remedy"]): Finding => ({
    ...{ code, lesson, remedy },
    values: { columns, terms, regained },
  });
  const { kind, family, variant } = candidate.model;
  switch (code) {
    case "complete-separation":
    case "quasi-separation":
      return finding("separable-data", penalized(candidate));
    case "rank-deficient":
    case "constant-column":
      return { ...finding("collinear-columns"), ...pruned(analysis, candidate, inspection) };
    case "badly-scaled":
      return finding("feature-scaling", changed("standardize", candidate, { standardize: true }));
    case "overdispersion":
      return finding("poisson-regression", changed(code, candidate, { dispersion: "estimated" }));
    case "mean-at-boundary": {
      const link = family === "binomial" ? "logit" : "log";
      return finding("exercise-waiting-times", changed("relink", candidate, { link }));
    }
    case "not-separable":
      if (kind === "svm")
        return finding("soft-margin", changed("allow", candidate, { margin: "soft" }));
      if (variant === "averaged" || variant === "voted") return [];
      return finding(
        "averaged-perceptron",
        changed("allow", candidate, { variant: "averaged", standardize: true }),
      );
    case "no-residual-freedom":
      return finding("minimum-norm", penalized(candidate));
    case "singular-values-cut":
      return finding("minimum-norm");
    case "leverage-one":
      return finding("leverage", changed("classical", candidate, { errors: "classical" }));
    case "zero-scale":
      return finding("outliers");
    default:
      return [];
  }
}

/** Every status but "converged" gets a reason, unless a note has given one. */
function fromStatus({ status, notes }: Analysis, candidate: Candidate): Finding | [] {
  const { optimizer, model } = candidate;
  const has = (...codes: string[]): boolean => notes.some(({ code }) => codes.includes(code));
  const standardize = changed("standardize", candidate, { standardize: true });
  const exactly =
    optimizer.method === "exact"
      ? undefined
      : { name: "exact", candidate: { ...candidate, optimizer: { method: "exact" as const } } };
  if (status === "diverged" && optimizer.stepSize !== undefined) {
    const safer = { ...optimizer, stepSize: undefined };
    const remedied = { ...(standardize?.candidate ?? candidate), optimizer: safer };
    const remedy = { name: standardize ? "safe-step" : "automatic-step", candidate: remedied };
    return { code: "diverged", lesson: "learning-rate", remedy };
  }
  if (status === "converged" || status === "no-finite-optimum") return [];
  if (model.variant === "averaged" || model.variant === "voted") {
    return { code: "averaging", lesson: "averaged-perceptron" };
  }
  if (has("not-separable", "badly-scaled", "mean-at-boundary")) return [];
  if (standardize) return { code: "badly-scaled", lesson: "feature-scaling", remedy: standardize };
  if (model.kind === "perceptron") return { code: "few-epochs", lesson: "perceptron" };
  const lesson = optimizer.method === "sgd" ? "sgd-noise-floor" : "newton-method";
  return { code: "unfinished", lesson, remedy: exactly };
}

function fromCollinearity(
  analysis: Analysis,
  candidate: Candidate,
  vif: Inspection["vif"] = [],
): Finding | [] {
  const { coefficients, outline, conditionNumber } = analysis;
  // Powers and interactions inflate their own parts, and that harms nothing.
  const columns = outline.terms.flat().flatMap(({ columns }) => columns);
  const isAlone = (variable: string): boolean => {
    const own = outline.terms.flat().find(({ name }) => name === variable)?.columns[0];
    return columns.indexOf(own as string) === columns.lastIndexOf(own as string);
  };
  const inflated = (coefficients?.terms ?? []).filter((_, j) => {
    const [part] = coefficients?.parts[j] ?? [];
    const isHigh = Number.isFinite(vif[j]) && Number(vif[j]) > HIGH_VIF;
    return isHigh && part.power === null && part.level === null && isAlone(part.variable);
  });
  const common = { lesson: "coefficient-uncertainty", remedy: penalized(candidate) };
  if (inflated.length > 0) return { code: "inflated", values: { columns: inflated }, ...common };
  if ((conditionNumber ?? 0) <= NEARLY_COLLINEAR || !coefficients?.inference) return [];
  return { code: "nearly-collinear", values: { condition: conditionNumber }, ...common };
}

function fromResiduals({ diagnostics }: Partial<Inspection>, candidate: Candidate): Finding[] {
  if (!diagnostics) return [];
  const findings: Finding[] = [];
  const [{ row = 0, cook = 0 } = {}] = diagnostics.influential;
  if (cook !== null && cook > HIGH_COOK) {
    const remedy = { name: "leave-out", leftOut: row };
    const values = { row: String(row + 1), cook };
    findings.push({ code: "influential", lesson: "leverage", values, remedy });
  }
  if (diagnostics.isCurved) findings.push({ code: "curved", lesson: "polynomial-features" });
  const remedy = changed("hc3", candidate, { errors: "hc3" });
  if (diagnostics.isUneven && remedy) {
    findings.push({ code: "uneven", lesson: "bootstrap", remedy });
  }
  return findings;
}

/** What is wrong with a fit, each with its lesson and, where a change would cure it, a remedy. */
export function findingsOf(
  analysis: Analysis,
  candidate: Candidate,
  inspection: Partial<Inspection> = {},
): Finding[] {
  return [
    ...analysis.notes.map((note) => fromNote(note, analysis, candidate, inspection)),
    fromStatus(analysis, candidate),
    fromCollinearity(analysis, candidate, inspection.vif),
    fromResiduals(inspection, candidate),
  ].flat();
}

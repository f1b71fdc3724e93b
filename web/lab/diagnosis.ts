import type { Note } from "../api/index.ts";
import type { Candidate } from "./work.ts";
import type { Analysis } from "./worker/analysis.ts";

/** `code` names the strings `finding.<code>` and `remedy.<code>`. */
export interface Finding {
  code: string;
  columns: string[];
  lesson: string;
  remedy?: Candidate;
}

/** Beyond this, with columns scaled alike, rounding of the data alone moves the coefficients. */
const NEARLY_COLLINEAR = 1000;

function changed(candidate: Candidate, options: Partial<Candidate["model"]>): Candidate {
  return { ...candidate, model: { ...candidate.model, ...options } as Candidate["model"] };
}

function penalized(candidate: Candidate): Candidate | undefined {
  const { kind, binary, lambda } = candidate.model;
  const takesPenalty =
    ["ols", "glm", "softmax"].includes(kind) || (kind.startsWith("one-vs") && binary !== "svm");
  if (!takesPenalty || lambda) return undefined;
  const { solver: _, ...model } = candidate.model;
  return {
    ...candidate,
    model: { ...model, kind: kind === "ols" ? "ridge" : kind, lambda: 1, standardize: true },
  };
}

/** Without the features behind these terms; a term of a text feature reads "feature=level". */
function without(candidate: Candidate, terms: string[]): Candidate | undefined {
  const ownerOf = (term: string): string | undefined =>
    candidate.features.find((name) => name === term) ??
    candidate.features.find((name) => term.startsWith(`${name}=`));
  const owners = terms.map(ownerOf);
  const features = candidate.features.filter((name) => !owners.includes(name));
  return features.length < candidate.features.length ? { ...candidate, features } : undefined;
}

function isTolerant({ model }: Candidate): boolean {
  return model.variant === "averaged" || model.variant === "voted";
}

function fromNote({ code, columns }: Note, candidate: Candidate): Finding | [] {
  const finding = (lesson: string, remedy?: Candidate): Finding => ({
    code,
    columns,
    lesson,
    remedy,
  });
  const isSvm = candidate.model.kind === "svm";
  switch (code) {
    case "complete-separation":
    case "quasi-separation":
      return finding("separable-data", penalized(candidate));
    case "rank-deficient":
      return finding("collinear-columns", without(candidate, columns.slice(-1)));
    case "constant-column":
      return finding("collinear-columns", without(candidate, columns));
    case "badly-scaled":
      return finding("feature-scaling", changed(candidate, { standardize: true }));
    case "overdispersion":
      return finding("poisson-regression", changed(candidate, { dispersion: "estimated" }));
    case "mean-at-boundary":
      return finding(
        "exercise-waiting-times",
        changed(candidate, { link: candidate.model.family === "binomial" ? "logit" : "log" }),
      );
    case "not-separable":
      // Averaging and voting are meant for such data.
      if (isTolerant(candidate)) return [];
      return finding(
        isSvm ? "soft-margin" : "averaged-perceptron",
        changed(candidate, isSvm ? { margin: "soft" } : { variant: "averaged", standardize: true }),
      );
    case "no-residual-freedom":
    case "singular-values-cut":
      return finding("minimum-norm");
    case "zero-scale":
      return finding("outliers");
    default:
      return [];
  }
}

function fromStatus({ status, notes }: Analysis, candidate: Candidate): Finding[] {
  const { optimizer, model } = candidate;
  const finding = (code: string, lesson: string, remedy?: Candidate): Finding[] => [
    { code, columns: [], lesson, remedy },
  ];
  const exactly: Candidate = { ...candidate, optimizer: { method: "exact" } };
  if (status === "diverged") {
    const safer = {
      ...changed(candidate, { standardize: true }),
      optimizer: { ...optimizer, stepSize: undefined },
    };
    const isTried = model.standardize && optimizer.stepSize === undefined;
    return isTried
      ? finding("unfinished", "newton-method", exactly)
      : finding("diverged", "learning-rate", safer);
  }
  const isExplained = notes.some(({ code }) =>
    ["not-separable", "badly-scaled", "mean-at-boundary"].includes(code),
  );
  if (status !== "iteration-limit" || isExplained) return [];
  if (!model.standardize)
    return finding("badly-scaled", "feature-scaling", changed(candidate, { standardize: true }));
  return finding(
    "unfinished",
    optimizer.method === "sgd" ? "sgd-noise-floor" : "newton-method",
    exactly,
  );
}

/** What is wrong with a fit, each with its lesson and, where one would change something, a remedy. */
export function findingsOf(analysis: Analysis, candidate: Candidate): Finding[] {
  const findings = [
    ...analysis.notes.flatMap((note) => fromNote(note, candidate)),
    ...fromStatus(analysis, candidate),
  ];
  if ((analysis.conditionNumber ?? 0) > NEARLY_COLLINEAR) {
    findings.push({
      code: "nearly-collinear",
      columns: [],
      lesson: "coefficient-uncertainty",
      remedy: penalized(candidate),
    });
  }
  const isChange = (remedy?: Candidate): boolean =>
    JSON.stringify(remedy) !== JSON.stringify(candidate);
  return findings.map((finding) =>
    isChange(finding.remedy) ? finding : { ...finding, remedy: undefined },
  );
}

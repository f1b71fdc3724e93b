import type { Candidate } from "./work.ts";

type Model = Candidate["model"];

/** A list is a choice, led by its default; a number or a boolean is that option's default. */
export type Option = readonly string[] | number | boolean | "column" | "automatic";

const LINKS: Record<string, string[]> = {
  gaussian: ["identity", "log", "inverse"],
  binomial: ["logit", "probit", "cloglog", "log", "identity"],
  poisson: ["log", "identity", "sqrt"],
  gamma: ["inverse", "log", "identity"],
};

const LINEAR = { intercept: true, degree: 1, weights: "column" } as const;

function svmOptions({ kernel = "linear", margin }: Model): Record<string, Option> {
  return {
    kernel: ["linear", "poly", "rbf"],
    margin: ["soft", "hard"],
    ...(margin !== "hard" && { C: 1 }),
    ...(kernel !== "linear" && { gamma: "automatic" as const }),
    ...(kernel === "poly" && { degree: 2, coef0: 1 }),
  };
}

function reductionOptions({ binary }: Model): Record<string, Option> {
  return { binary: ["logistic", "svm"], ...(binary === "svm" ? { C: 1 } : { lambda: 0 }) };
}

const OPTIONS: Record<string, (model: Model) => Record<string, Option>> = {
  ols: () => ({ solver: ["auto", "normal", "qr", "svd"], ...LINEAR }),
  ridge: () => ({ lambda: 1, ...LINEAR }),
  lad: () => LINEAR,
  huber: () => ({ delta: 1.345, scale: ["mad", "fixed"], ...LINEAR }),
  "student-t": () => ({ df: 4, scale: ["mad", "fixed"], ...LINEAR }),
  lwr: () => ({ tau: 1 }),
  "nadaraya-watson": () => ({ tau: 1 }),
  glm: ({ family = "gaussian" }) => ({
    family: Object.keys(LINKS),
    link: LINKS[String(family)] ?? LINKS.gaussian,
    lambda: 0,
    ...((family === "poisson" || family === "binomial") && { dispersion: ["family", "estimated"] }),
    ...LINEAR,
    offset: "column",
  }),
  softmax: () => ({ lambda: 0, ...LINEAR }),
  svm: svmOptions,
  perceptron: () => ({ variant: ["last", "averaged", "voted"], epochs: 100 }),
  "one-vs-rest": reductionOptions,
  "one-vs-one": reductionOptions,
  gda: () => ({ sharedCovariance: true }),
  "naive-bayes": () => ({ smoothing: 1 }),
};

export const KINDS = Object.keys(OPTIONS);

/** The options that this model takes as it stands. */
export function optionsOf(model: Model): Record<string, Option> {
  if (!KINDS.includes(model.kind)) return {};
  return {
    ...OPTIONS[model.kind](model),
    ...(model.kind !== "naive-bayes" && { standardize: false }),
  };
}

/** The model with one option changed, less the options that no longer apply. */
export function withOption(model: Model, name: string, value: Model[string] | undefined): Model {
  const kept = name === "kind" ? { standardize: model.standardize, weights: model.weights } : model;
  const next = { ...kept, [name]: value } as Model;
  const options = optionsOf(next);
  const applies = ([key, given]: [string, unknown]): boolean => {
    const option = options[key];
    if (given === undefined) return false;
    return (
      key === "kind" || (Array.isArray(option) ? option.includes(given) : option !== undefined)
    );
  };
  return Object.fromEntries(Object.entries(next).filter(applies)) as Model;
}

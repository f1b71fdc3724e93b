// The engine says which options a model has, with their defaults. This file says which to offer.
import type { Engine, Model as EngineModel, OptionDescription } from "../api/index.ts";
import { attempt } from "./problem.ts";
import { isPolynomial, type Outline, variablesOf } from "./terms.ts";
import type { Candidate, Model, Tuning } from "./work.ts";

/** The menu of models, in its groups. Each entry names the string `kind.<entry>`. */
export const MENU = {
  numbers: ["ols", "lasso", "ridge", "poisson", "glm", "huber", "lad", "student-t"],
  local: ["lwr", "nadaraya-watson"],
  classes: ["logistic", "softmax", "gda", "svm", "perceptron"].concat([
    "one-vs-rest",
    "one-vs-one",
    "naive-bayes",
  ]),
};

const USUAL_OPTIONS = [
  ...["family", "link", "errors", "dispersion", "kernel", "margin", "binary", "variant"],
  ...["l1", "l2", "lambda", "C", "gamma", "tau", "delta", "df", "smoothing", "sharedCovariance"],
  ...["degree", "standardize"],
];
const FURTHER_OPTIONS = ["weights", "level", "solver", "scale", "coef0", "epochs"];
export const OPTIMIZER_OPTIONS = ["stepSize", "maxIterations", "batchSize"];

/** The options that a search sets. */
const SEARCHED: Record<Tuning["search"], string[]> = {
  l1: ["l1"],
  lambda: ["lambda"],
  cost: ["C", "gamma", "degree"],
  bandwidth: ["tau"],
  degree: [],
};

/** Their answer depends on the features' units. */
const STANDARDIZED = [
  ...["lasso", "ridge", "lwr", "nadaraya-watson"],
  ...["softmax", "svm", "perceptron", "one-vs-rest", "one-vs-one"],
];
const FIRST_SEARCH: Record<string, Tuning["search"]> = {
  lasso: "l1",
  ridge: "lambda",
  lwr: "bandwidth",
  "nadaraya-watson": "bandwidth",
};

export function entryOf({ kind, family }: Model): string {
  if (kind !== "glm") return kind;
  return family === "binomial" ? "logistic" : family === "poisson" ? "poisson" : "glm";
}

/** An entry of the menu as a statistician would first set it up. */
export function modelOf(entry: string): Model {
  const family = { logistic: "binomial", poisson: "poisson", glm: "gamma" }[entry];
  if (family) return { kind: "glm", family, ...(entry === "glm" && { link: "log" }) };
  const penalty = entry === "softmax" || entry.startsWith("one-vs") ? { lambda: 1 } : undefined;
  return { kind: entry, ...penalty, ...(STANDARDIZED.includes(entry) && { standardize: true }) };
}

/** Those that have an effect, also while a search is trying penalties. */
export function optionsOf(engine: Engine, model: Model, tuning?: Tuning): OptionDescription[] {
  const tried =
    tuning?.search === "l1" || tuning?.search === "lambda" ? { [tuning.search]: 1 } : {};
  const { options } = engine.describe({ ...model, ...tried } as EngineModel);
  return options.filter(({ applies }) => applies);
}

export function isClassifier(engine: Engine, { kind, family }: Model): boolean {
  const model = { kind, ...(family && { family }) } as EngineModel;
  return engine.describe(model).target !== "number";
}

function isPenalized(model: Model, tuning?: Tuning): boolean {
  return (
    Boolean(model.l1 || model.lambda) || tuning?.search === "l1" || tuning?.search === "lambda"
  );
}

/** The options to show at once, and those to fold away. A search's own are in neither. */
export function offeredOptions(engine: Engine, { model, tuning }: Candidate) {
  const hidden = [
    ...(tuning ? SEARCHED[tuning.search] : []),
    ...(model.kind === "svm" ? [] : ["kernel", "degree"]),
    ...(entryOf(model) === "glm" ? [] : ["family"]),
  ];
  // For a plain model, scaling and penalties are refinements.
  const isPlain = !STANDARDIZED.includes(model.kind) && !isPenalized(model, tuning);
  const folded = [
    ...FURTHER_OPTIONS,
    ...(isPlain ? ["l1", "lambda", "standardize"] : []),
    ...(entryOf(model) === "glm" ? [] : ["link", "dispersion"]),
  ];
  const offered = optionsOf(engine, model, tuning).filter(
    ({ name }) => [...USUAL_OPTIONS, ...folded].includes(name) && !hidden.includes(name),
  );
  return {
    usual: offered.filter(({ name }) => !folded.includes(name)),
    further: offered.filter(({ name }) => folded.includes(name)),
  };
}

/** Without the options that have no effect, which the engine would refuse. */
export function applicable(engine: Engine, model: Model, tuning?: Tuning): Model {
  const names = ["kind", ...optionsOf(engine, model, tuning).map(({ name }) => name)];
  const applies = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && value !== null && names.includes(name);
  return Object.fromEntries(Object.entries(model).filter(applies)) as Model;
}

/** The models that are a smooth loss, which any optimizer can take. */
export function takesOptimizer({ model, tuning }: Candidate): boolean {
  return ["ols", "ridge", "glm", "softmax"].includes(model.kind) && !model.l1 && !tuning;
}

/** The model as the engine takes it: a plain optimizer is a kind of its own. */
export function engineModel(engine: Engine, candidate: Candidate): Model {
  const { model, optimizer, tuning } = candidate;
  if (optimizer.method === "exact" || !takesOptimizer(candidate))
    return applicable(engine, model, tuning);
  const loss = model.kind === "glm" || model.kind === "softmax" ? model.kind : "squared";
  const lambda =
    model.lambda ?? optionsOf(engine, model).find(({ name }) => name === "lambda")?.default;
  return applicable(engine, { ...model, ...optimizer, kind: "descent", loss, lambda } as Model);
}

export function searchesOf(engine: Engine, model: Model, outline?: Outline): Tuning["search"][] {
  const names = optionsOf(engine, model).map(({ name }) => name);
  const searches = Object.keys(SEARCHED) as Tuning["search"][];
  return searches.filter((search) =>
    search === "degree"
      ? outline && variablesOf(outline).some(isPolynomial)
      : names.includes(SEARCHED[search][0]),
  );
}

/** Whether this is a model of the menu, with choices that the engine knows. */
export function isKnown(engine: Engine, model: Model): boolean {
  const isListed = Object.values(MENU).flat().includes(entryOf(model));
  return isListed && !attempt(() => optionsOf(engine, model)).problem;
}

export function withEntry(engine: Engine, candidate: Candidate, entry: string): Candidate {
  const { weights } = candidate.model;
  const search = FIRST_SEARCH[entry];
  return {
    ...candidate,
    model: applicable(engine, { ...modelOf(entry), weights }),
    optimizer: { method: "exact" },
    tuning: search && { search, rule: "best" },
    threshold: undefined,
  };
}

/** A penalty or a plain optimizer also standardizes, unless the reader has said not to. */
export function standardizing(candidate: Candidate): Candidate {
  return { ...candidate, model: { standardize: true, ...candidate.model } };
}

export function withOption(
  engine: Engine,
  candidate: Candidate,
  name: string,
  value: Model[string] | undefined,
): Candidate {
  const changes = { [name]: value, ...(name === "family" && { link: undefined }) };
  const model = applicable(engine, { ...candidate.model, ...changes } as Model);
  const isPenalty = (name === "l1" || name === "lambda") && value;
  return isPenalty ? standardizing({ ...candidate, model }) : { ...candidate, model };
}

import { literals } from "./naming.ts";
import { arithmetic, encoder, helpersOf } from "./python-design.ts";
import { familyOf, PYTHON_MODELS } from "./python-models.ts";
import { hasKnownDispersion, indented, joined, preambleOf, type Recipe } from "./recipe.ts";

/** `lambda` is a word of the language. */
const nameOf = (option: unknown): unknown => (option === "lambda" ? "lambda_" : option);

function argumentsOf(options: Record<string, number>): string {
  return Object.entries(options)
    .map(([name, value]) => `${nameOf(name)}=${value}`)
    .join(", ");
}

function reading({ textColumns, formula, model, weights }: Recipe): string {
  const types = textColumns.map((name) => `"${name}": object`).join(", ");
  const { category, source } = formula.response;
  const cells = arithmetic(source, "rows");
  const observed = category
    ? `np.array([[${literals(category.levels)}].index(cell) for cell in ${cells}])`
    : cells;
  return `from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy import stats

data = pd.read_csv(Path(__file__).with_name("data.csv"), dtype=defaultdict(lambda: float, {${types}}),
                   keep_default_na=False, na_values=[""], float_precision="round_trip")
intercept = ${formula.intercept ? "True" : "False"}${model.kind === "glm" ? `\nfamily = ${familyOf(model)}` : ""}

def observed(rows):
    return ${observed}

def weights_of(rows):
    return ${weights ? `rows["${weights}"].to_numpy()` : "np.ones(len(rows))"}

def show(name, *values):
    print(f"{name}:", *(f"{value:.10g}" for part in values for value in np.ravel(part, "F")))

def with_ones(X, intercept=intercept):
    return np.c_[np.ones(len(X)), X] if intercept else X

def independent(A):
    """As in R, a column that the earlier ones determine gets no estimate."""
    kept, basis = np.zeros(A.shape[1], bool), np.empty((len(A), 0))
    for j, column in enumerate(A.T):
        rest = column - basis @ (basis.T @ column)
        rest = rest - basis @ (basis.T @ rest)
        kept[j] = np.linalg.norm(rest) > 1e-11 * np.linalg.norm(column)
        if kept[j]:
            basis = np.c_[basis, rest / np.linalg.norm(rest)]
    return kept

def least_squares(A, y, w):
    A, y = np.sqrt(w)[:, None] * A, np.sqrt(w) * y
    kept, coefficients = independent(A), np.zeros(A.shape[1])
    Q, R = np.linalg.qr(A[:, kept])
    coefficients[kept] = np.linalg.solve(R, Q.T @ y)
    return coefficients`;
}

function classicalFit({ model }: Recipe): string {
  const scale = hasKnownDispersion(model) ? "" : ', scale="X2"';
  const fit =
    model.kind === "ols"
      ? 'sm.WLS(y - offset, A, w, hasconst=intercept).fit(method="qr")'
      : `sm.GLM(y, A, family, offset=offset, var_weights=w).fit(tol=1e-12, maxiter=200${scale})`;
  return `def classical(encode, rows, intercept=intercept):
    rows = rows[weights_of(rows) > 0]
    X, offset = encode(rows, rows)
    y, w, kept = observed(rows), weights_of(rows), independent(with_ones(X, intercept))
    A = with_ones(X, intercept)[:, kept]
    fit = ${fit}
    return fit, rows, X, A, kept, y, w, offset`;
}

const LIKELIHOODS: Record<string, string> = {
  gaussian: "stats.norm.logpdf(y, mean, np.sqrt(deviance / len(y) / w)).sum()",
  binomial: "stats.binom.logpmf(np.round(w * y), np.round(w), mean).sum()",
  poisson: "w @ stats.poisson.logpmf(y, mean)",
  gamma: "w @ stats.gamma.logpdf(y, w.sum() / deviance, scale=mean * deviance / w.sum())",
};

function summary({ model, termNames, formula }: Recipe): string {
  const isKnown = hasKnownDispersion(model);
  const isOls = model.kind === "ols";
  const residuals = isOls
    ? `mean, deviance, W = fit.fittedvalues + offset, fit.ssr, w
pearson = residuals = fit.wresid
show("R2", fit.rsquared)
show("adjusted R2", fit.rsquared_adj)
show("residual sd", np.sqrt(fit.scale))`
    : `mean, deviance, W = fit.mu, fit.deviance, w * family.weights(fit.mu)
pearson, residuals = fit.resid_pearson, fit.resid_deviance
show("deviance", deviance)
show("null deviance", ${formula.intercept ? "fit.null_deviance" : "family.deviance(y, family.link.inverse(offset), w)"})`;
  const criteria = `likelihood = ${LIKELIHOODS[String(model.family ?? "gaussian")]}
parameters = A.shape[1]${isKnown ? "" : " + 1"}
show("AIC", 2 * parameters - 2 * likelihood)
show("BIC", np.log(len(y)) * parameters - 2 * likelihood)\n`;
  const isQuasi = !isKnown && ["binomial", "poisson"].includes(String(model.family));
  const covariance =
    model.errors === "hc3"
      ? "root = np.linalg.solve(R, Q.T * pearson / (1 - leverage))  # HC3\ncovariance = root @ root.T"
      : "root = np.linalg.inv(R)\ncovariance = fit.scale * root @ root.T";
  const vif = `for_others = lambda j: sm.WLS(X[:, j], with_ones(np.delete(X, j, 1)), w).fit().rsquared
show("VIF", [1 / max(1 - for_others(j), 1e-300) for j in range(X.shape[1])])\n`;
  const noise = "np.sqrt((deviance - residuals ** 2 / (1 - leverage)) / (fit.df_resid - 1))";
  const unit =
    ["binomial", "poisson"].includes(String(model.family)) && isKnown ? "" : ` / ${noise}`;
  return `terms = np.array([${literals(termNames)}])
fit, rows, X, A, kept, y, w, offset = classical(encode, data)
print(pd.Series(fit.params, terms[kept]).to_string().encode("ascii", "backslashreplace").decode())
${residuals}
${isQuasi ? "" : criteria}
Q, R = np.linalg.qr(np.sqrt(W)[:, None] * A)
leverage = (Q ** 2).sum(axis=1)
${covariance}
errors = np.sqrt(np.diag(covariance))
reference = ${isKnown ? "stats.norm" : "stats.t(fit.df_resid)"}
reach = reference.ppf((1 + ${model.level}) / 2)
show("coefficients", np.eye(len(kept))[:, kept] @ fit.params)
show("standard errors", errors)
show("p values", 2 * reference.sf(np.abs(fit.params / errors)))
show("lower", fit.params - reach * errors)
show("upper", fit.params + reach * errors)
${formula.intercept && termNames.length > 2 ? vif : ""}
leverage = np.where(leverage < 1 - 1e-12, leverage, np.nan)
cook = (pearson / (1 - leverage)) ** 2 * leverage / (fit.scale * A.shape[1])
studentized = np.sign(residuals) * np.sqrt(residuals ** 2 + leverage * pearson ** 2 / (1 - leverage))${unit}
influential = np.argsort(-cook, kind="stable")[:5]
show("influential rows", rows["row"].to_numpy()[influential])
show("leverage", leverage[influential])
show("studentized residuals", studentized[influential])
show("Cook's distances", cook[influential])`;
}

const STANDARDIZE = `centres = np.average(X, axis=0, weights=w)
scales = np.sqrt(np.average((X - centres) ** 2, axis=0, weights=w))
scales[scales == 0] = 1
X = (X - centres) / scales
`;

const UNSTANDARDIZE = `if estimates is not None:  # Back to the original units.
    slopes = estimates[penalized] / scales[:, None]
    estimates = np.vstack([estimates[~penalized].sum(axis=0) - centres @ slopes, slopes])
`;

function searchLoss({ search, model, outcome }: Recipe): string {
  if (search?.measure === "squared-error") return "(predict(rows) - observed(rows)) ** 2";
  if (search?.measure === "error-rate") {
    return `(predict(rows)${outcome === "score" ? " >= 0" : ""}) != observed(rows)`;
  }
  return model.kind === "glm"
    ? "family.resid_dev(observed(rows), predict(rows)) ** 2"
    : "-2 * np.log(apply_rule(rows)[np.arange(len(rows)), observed(rows)])";
}

function variesDegree({ formula }: Recipe): boolean {
  return formula.terms.flat().some(({ polynomial }) => polynomial?.degree === "degree");
}

/** The model as a function of its training rows, so that each fold learns everything afresh. */
function learner(recipe: Recipe): string {
  const { classCount, outcome, search } = recipe;
  const model = { ...recipe.model, lambda: nameOf(recipe.model.lambda) } as Recipe["model"];
  const { standardize } = model;
  const degree = variesDegree(recipe) ? ", degree" : "";
  const body = `X, offset = encode(train, train${degree})
y, w${classCount ? ", K" : ""} = observed(train), weights_of(train)${classCount ? `, ${classCount}` : ""}
${standardize ? STANDARDIZE : ""}A = with_ones(X)
penalized = np.arange(A.shape[1]) >= int(intercept)
coefficients = None
rule = lambda A, X, offset: ((A @ coefficients).T + offset).T

${PYTHON_MODELS[String(model.kind)](model, classCount)}

def apply_rule(rows):
    X, offset = encode(train, rows${degree})${standardize ? "\n    X = (X - centres) / scales" : ""}
    return np.c_[rule(with_ones(X), X, offset)]
predict = lambda rows: apply_rule(rows)${outcome === "class" ? ".argmax(axis=1)" : "[:, -1]"}
${search ? `loss = lambda rows: ${searchLoss(recipe)}\n` : ""}estimates = None if coefficients is None else np.c_[coefficients]
${standardize ? UNSTANDARDIZE : ""}return SimpleNamespace(predict=predict, ${search ? "loss=loss, " : ""}coefficients=estimates)`;
  return `def learn(train${search ? `, ${argumentsOf(search.chosen)}` : ""}):\n${indented(body, "    ")}`;
}

function estimates({ termNames, isClassical }: Recipe): string {
  const coefficients = `if model.coefficients is not None:
    for term, values in zip([${literals(termNames)}], model.coefficients):
        print(ascii(term), *values)
    show("coefficients", model.coefficients)\n`;
  return `model = learn(data)
show("rows", len(data))
${isClassical ? "" : coefficients}show("first predictions", model.predict(data[:5]))`;
}

function ranking({ threshold }: Recipe): string {
  return `from sklearn.metrics import confusion_matrix, roc_auc_score

def judge(name, scores, y):
    show(f"{name} AUC", roc_auc_score(y, scores))
    show(f"{name} confusion", confusion_matrix(y, scores >= ${threshold}).T)

judge("fitted", model.predict(data), observed(data))`;
}

const HOLD_OUT = `def held_out(rows, folds, options_for=lambda k: {}, what="predict"):
    predicted = np.full(len(rows), np.nan)
    for k, name in enumerate(np.unique(folds.dropna())):
        out = (folds == name).to_numpy()
        predicted[out] = getattr(learn(rows[~out], **options_for(k)), what)(rows[out])
    return predicted`;

function listOf(options: Record<string, number>[]): string {
  const names = Object.keys(options[0]);
  const columns = names.map(
    (name) => `"${nameOf(name)}": [${options.map((each) => each[name]).join(", ")}]`,
  );
  return `pd.DataFrame({${columns.join(", ")}}).to_dict("records")`;
}

function searching({ search }: Recipe): string | undefined {
  if (!search) return undefined;
  return `# The search, from the simplest model up.
tried = ${listOf(search.tried)}
w, folds = weights_of(data), data["search_fold"]
sizes = np.bincount(folds.astype(int), w)

def scored(options):
    losses = held_out(data, folds, lambda k: options, "loss")
    by_fold = np.bincount(folds.astype(int), w * losses) / sizes
    loss = np.average(by_fold, weights=sizes)
    return loss, np.sqrt(np.average((by_fold - loss) ** 2, weights=sizes) / (len(sizes) - 1))

curve = np.array([scored(options) for options in tried])
best = np.argmax(curve[:, 0] <= curve[:, 0].min() * (1 + 1e-12))
within = np.argmax(curve[:, 0] <= curve[best].sum())
show("best", *tried[best].values(), curve[best])
show("within one standard error", *tried[within].values(), curve[within])`;
}

function validating({ search, threshold, outcome }: Recipe): string {
  const choices = search
    ? `# What the same search chose inside each fold, without the rows held out there.
inner = ${listOf(search.byFold)}\n`
    : "";
  const isRanked = outcome === "probability" || outcome === "score";
  const wrong = isRanked ? `(predicted >= ${threshold}) != y` : "predicted != y";
  return `${choices}tested = shared["fold"].notna().to_numpy()
predicted = held_out(shared, shared["fold"]${search ? ", lambda k: inner[k]" : ""})[tested]
y = observed(shared)[tested]
losses = ${outcome === "mean" ? "(predicted - y) ** 2" : `1.0 * (${wrong})`}
show("held-out score", losses.mean(), stats.sem(losses))${isRanked ? '\njudge("held-out", predicted, y)' : ""}`;
}

function nestedTest({ model }: Recipe, { name, smaller, larger }: Recipe["tests"][number]): string {
  const deviance = model.kind === "ols" ? "ssr" : "deviance";
  const fitOf = (encode: string, has: boolean): string =>
    `classical(${encode}, shared, ${has ? "True" : "False"})[0]`;
  const test = hasKnownDispersion(model)
    ? "drop, stats.chi2.sf(drop, df)"
    : "drop / df / larger.scale, stats.f.sf(drop / df / larger.scale, df, larger.df_resid)";
  return `${encoder("encode_smaller", smaller)}

${encoder("encode_larger", larger)}

smaller, larger = ${fitOf("encode_smaller", smaller.intercept)}, ${fitOf("encode_larger", larger.intercept)}
drop, df = smaller.${deviance} - larger.${deviance}, smaller.df_resid - larger.df_resid
show("${name}", ${test})`;
}

function typedPrediction({ typed, model, isClassical }: Recipe): string {
  const cells = typed.map(([name, value]) =>
    typeof value === "number"
      ? `"${name}": [float(${value})]`
      : `"${name}": [${literals([value])}]`,
  );
  const bounds = "score + np.array([-1, 1]) * reach * np.sqrt(variance";
  const intervals = `
new_X, new_offset = encode(rows, new)
x = with_ones(new_X)[0, kept]
score, variance = x @ fit.params + new_offset[0], x @ covariance @ x
${
  model.kind === "glm"
    ? `show("interval for the mean", np.sort(family.link.inverse(${bounds}))))`
    : `show("interval for the mean", ${bounds}))
show("interval for an observation", ${bounds} + fit.scale))`
}`;
  return `new = pd.DataFrame({${cells.join(", ")}})
show("prediction", model.predict(new))${isClassical ? intervals : ""}`;
}

export function pythonScript(recipe: Recipe): string {
  const { isClassical, isValidated, search, outcome, tests, typed, formula } = recipe;
  return `${joined(
    `${preambleOf(recipe)}\n${reading(recipe)}`,
    ...helpersOf(recipe),
    encoder("encode", formula, variesDegree(recipe) ? `, degree=${search?.chosen.degree}` : ""),
    (isClassical || tests.length > 0) && classicalFit(recipe),
    isClassical && summary(recipe),
    learner(recipe),
    estimates(recipe),
    (outcome === "probability" || outcome === "score") && ranking(recipe),
    typed.length > 0 && typedPrediction(recipe),
    (isValidated || search) && HOLD_OUT,
    searching(recipe),
    (isValidated || tests.length > 0) && 'shared = data[data["shared"] == 1]',
    isValidated && validating(recipe),
    ...tests.map((test) => nestedTest(recipe, test)),
  )}\n`;
}

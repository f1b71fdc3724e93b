import { type Dialect, literals } from "./naming.ts";
import { familyOf, R_MODELS } from "./r-models.ts";
import {
  type Factor,
  type Formula,
  hasKnownDispersion,
  indented,
  joined,
  preambleOf,
  type Recipe,
} from "./recipe.ts";

const R: Dialect = { column: (name) => name, call: (name) => name, power: "^" };

function factorText({ category, source, polynomial }: Factor): string {
  if (category) return category.name;
  if (!polynomial) return source(R);
  return `poly(${source(R)}, ${polynomial.degree}${polynomial.isRaw ? ", raw = TRUE" : ""})`;
}

function formulaText({ response, terms, offsets, intercept }: Formula): string {
  const right = [
    ...(intercept ? [] : ["0"]),
    ...terms.map((term) => term.map(factorText).join(":")),
    ...offsets.map((offset) => `offset(${offset(R)})`),
  ];
  return `${factorText(response)} ~ ${right.join(" + ") || "1"}`;
}

function categoriesIn(table: string, categories: Recipe["categories"]): string {
  const lines = categories.map(
    ({ name, source, levels }) =>
      `${table}$${name} <- with(${table}, factor(${source(R)}, levels = c(${literals(levels)})))`,
  );
  return lines.join("\n");
}

function reading(recipe: Recipe): string {
  const { textColumns, categories, formula, model } = recipe;
  const types = textColumns.map((name) => `${name} = "character"`).join(", ");
  const { category, source } = formula.response;
  const observed = category ? `as.integer(rows$${category.name}) - 1` : `with(rows, ${source(R)})`;
  const lines = [
    `data <- read.csv("data.csv", na.strings = ""${types && `, colClasses = c(${types})`})`,
    categories.length > 0 &&
      `# The first level is the baseline.\n${categoriesIn("data", categories)}`,
    `observed <- function(rows) ${observed}`,
    `weights_of <- function(rows) ${recipe.weights ? `rows$${recipe.weights}` : "rep(1, nrow(rows))"}`,
    model.kind === "glm" && `family <- ${familyOf(model)}`,
    model.l1 && "glmnet::glmnet.control(thresh = 1e-15, epsnr = 1e-12, mxitnr = 200)",
    'show <- function(name, ...) cat(name, ": ", paste(signif(na.omit(c(...)), 10), collapse = " "), "\\n", sep = "")',
    'show("rows", nrow(data))',
  ];
  return lines.filter(Boolean).join("\n");
}

function modelCall({ model, weights }: Recipe, formula: Formula, table: string): string {
  const rest = `data = ${table}${weights ? `, weights = ${weights}` : ""}`;
  if (model.kind === "ols") return `lm(${formulaText(formula)}, ${rest}, tol = 1e-11)`;
  const start = `(observed(${table}) + mean(observed(${table}))) / 2`;
  return `glm(${formulaText(formula)}, family, ${rest},
           mustart = ${start}, epsilon = 1e-10, maxit = 200)`;
}

function summary(recipe: Recipe): string {
  const { model, formula, termNames } = recipe;
  const explained =
    formula.offsets.length > 0 && formula.terms.length > 0
      ? `lm(I(observed(data) - fit$offset) ~ ${formula.intercept ? "" : "0 + "}X, weights = w)`
      : "fit";
  const figures =
    model.kind === "ols"
      ? `explained <- summary(${explained})
show("R2", explained$r.squared)
show("adjusted R2", explained$adj.r.squared)
show("residual sd", sigma(fit))`
      : `show("deviance", deviance(fit))
show("null deviance", fit$null.deviance)`;
  return `fit <- ${modelCall(recipe, formula, "data")}
print(summary(fit))
estimates <- na.omit(coef(fit))  # A column that the others determine has no estimate.
covariance <- ${model.errors === "hc3" ? 'sandwich::vcovHC(fit, type = "HC3")' : "vcov(fit, complete = FALSE)"}
errors <- sqrt(diag(covariance))
df <- ${hasKnownDispersion(model) ? "Inf" : "df.residual(fit)"}
reach <- qt((1 + ${model.level}) / 2, df)
show("coefficients", replace(coef(fit), is.na(coef(fit)), 0))
show("standard errors", errors)
show("p values", 2 * pt(-abs(estimates / errors), df))
show("lower", estimates - reach * errors)
show("upper", estimates + reach * errors)

X <- model.matrix(fit)${formula.intercept ? "[, -1, drop = FALSE]" : ""}
w <- weights_of(data)
${figures}
show("AIC", AIC(fit))
show("BIC", BIC(fit))${
    formula.intercept && termNames.length > 2
      ? '\nshow("VIF", sapply(seq_len(ncol(X)), function(j) 1 / (1 - summary(lm(X[, j] ~ X[, -j], weights = w))$r.squared)))'
      : ""
  }

influential <- head(names(sort(cooks.distance(fit), decreasing = TRUE)), 5)
show("influential rows", data[influential, "row"])
show("leverage", hatvalues(fit)[influential])
show("studentized residuals", rstudent(fit)[influential])
show("Cook's distances", cooks.distance(fit)[influential])`;
}

const STANDARDIZE = `centres <- colSums(w * X) / sum(w)
scales <- sqrt(colSums(w * sweep(X, 2, centres)^2) / sum(w))
scales[scales == 0] <- 1`;

const UNSTANDARDIZE = `if (length(estimates)) {  # Back to the original units.
  slopes <- estimates[penalized == 1, , drop = FALSE] / scales
  estimates <- rbind(colSums((1 - penalized) * estimates) - colSums(centres * slopes), slopes)
}`;

function argumentsOf(options: Record<string, number>): string {
  return Object.entries(options)
    .map(([name, value]) => `${name} = ${value}`)
    .join(", ");
}

function searchLoss({ search, model, outcome }: Recipe): string {
  if (search?.measure === "squared-error") return "(c(made) - y)^2";
  if (search?.measure === "error-rate") {
    return `(predict_rows(rows, made)${outcome === "score" ? " >= 0" : ""}) != y`;
  }
  return model.kind === "glm"
    ? "family$dev.resids(y, c(made), 1)"
    : "-2 * log(made[cbind(seq_along(y), y + 1)])";
}

/** The model as a function of its training rows, so that each fold learns everything afresh. */
function learner(recipe: Recipe): string {
  const { model, formula, classCount, outcome, search } = recipe;
  const { standardize } = model;
  const results = {
    class: 'max.col(made, "first") - 1',
    probability: "made[, ncol(made)]",
    mean: "c(made)",
    score: "c(made)",
  };
  return `learn <- function(train${search ? `, ${argumentsOf(search.chosen)}` : ""}) {
  frame <- model.frame(${formulaText(formula)}, train)
  inputs <- delete.response(terms(frame))
  seen <- lapply(Filter(is.factor, frame[-1]), table)
  kept <- lapply(seen, function(counts) names(counts)[counts > 0 | sum(counts > 0) < 2])
  encode <- function(rows) {
    for (name in names(seen)) {  # A level that training lacked counts as the commonest one.
      rows[[name]][seen[[name]][rows[[name]]] == 0] <- names(which.max(seen[[name]]))
    }
    frame <- model.frame(inputs, rows, xlev = kept)
    X <- unname(model.matrix(inputs, frame))${formula.intercept ? "[, -1, drop = FALSE]" : ""}
    list(X = X, offset = numeric(nrow(X))${formula.offsets.length > 0 ? " + model.offset(frame)" : ""})
  }
  X <- encode(train)$X
  offset <- encode(train)$offset
  y <- observed(train)
  w <- weights_of(train)${classCount ? `\n  K <- ${classCount}` : ""}
${standardize ? `${indented(STANDARDIZE, "  ")}\n  X <- scale(X, centres, scales)\n` : ""}  A <- ${formula.intercept ? "cbind(1, X)" : "X"}
  penalized <- ${formula.intercept ? "c(0, rep(1, ncol(X)))" : "rep(1, ncol(X))"}
  coefficients <- NULL
  rule <- function(A, X, offset) A %*% coefficients + offset

${indented(R_MODELS[String(model.kind)](model, classCount), "  ")}

  coefficients[is.na(coefficients)] <- 0
  apply_rule <- function(rows) {
    new <- encode(rows)
    X <- ${standardize ? "scale(new$X, centres, scales)" : "new$X"}
    as.matrix(rule(${formula.intercept ? "cbind(1, X)" : "X"}, X, new$offset))
  }
  predict_rows <- function(rows, made = apply_rule(rows)) ${results[outcome]}${search ? `\n  loss <- function(rows, made = apply_rule(rows), y = observed(rows)) ${searchLoss(recipe)}` : ""}
  estimates <- if (length(coefficients)) matrix(coefficients, ncol(A))
${standardize ? `${indented(UNSTANDARDIZE, "  ")}\n` : ""}  list(predict = predict_rows, ${search ? "loss = loss, " : ""}coefficients = estimates)
}`;
}

function estimates({ termNames, isClassical }: Recipe): string {
  const predictions = 'show("first predictions", model$predict(head(data, 5)))';
  if (isClassical) return `model <- learn(data)\n${predictions}`;
  return `model <- learn(data)
if (!is.null(model$coefficients)) {
  print(data.frame(term = c(${literals(termNames)}), model$coefficients))
  show("coefficients", model$coefficients)
}
${predictions}`;
}

function ranking({ threshold }: Recipe): string {
  return `judge <- function(name, scores, y) {
  show(paste(name, "AUC"), (mean(rank(scores)[y == 1]) - (sum(y) + 1) / 2) / sum(y == 0))
  called <- scores >= ${threshold}
  show(paste(name, "confusion"), sum(!y & !called), sum(!y & called), sum(y & !called), sum(y & called))
}
judge("fitted", model$predict(data), observed(data))`;
}

const HOLD_OUT = `held_out <- function(rows, folds, options_for = function(k) list(), what = "predict") {
  predicted <- rep(NA, nrow(rows))
  names <- sort(unique(folds))
  for (k in seq_along(names)) {
    out <- folds %in% names[k]
    predicted[out] <- do.call(learn, c(list(rows[!out, ]), options_for(k)))[[what]](rows[out, ])
  }
  predicted
}`;

function tableOf(options: Record<string, number>[]): string {
  const columns = Object.keys(options[0]).map(
    (name) => `${name} = c(${options.map((each) => each[name]).join(", ")})`,
  );
  return `data.frame(${columns.join(",\n                    ")})`;
}

function lossOf({ outcome }: Recipe, threshold: number): string {
  if (outcome === "mean") return "(predicted - y)^2";
  return outcome === "class" ? "predicted != y" : `(predicted >= ${threshold}) != y`;
}

function searching(recipe: Recipe): string | undefined {
  const { search } = recipe;
  if (!search) return undefined;
  return `# The search, from the simplest model up.
tried <- ${tableOf(search.tried)}
w <- weights_of(data)
sizes <- tapply(w, data$search_fold, sum)
curve <- sapply(seq_len(nrow(tried)), function(i) {
  losses <- held_out(data, data$search_fold, function(k) tried[i, , drop = FALSE], "loss")
  by_fold <- tapply(w * losses, data$search_fold, sum) / sizes
  loss <- weighted.mean(by_fold, sizes)
  c(loss, sqrt(weighted.mean((by_fold - loss)^2, sizes) / (length(sizes) - 1)))
})
best <- which.min(signif(curve[1, ], 12))
within <- which(curve[1, ] <= sum(curve[, best]))[1]
show("best", unlist(tried[best, ]), curve[, best])
show("within one standard error", unlist(tried[within, ]), curve[, within])`;
}

function validating(recipe: Recipe): string {
  const { search, threshold, outcome } = recipe;
  const choices = search
    ? `# What the same search chose inside each fold, without the rows held out there.
inner <- ${tableOf(search.byFold)}\n`
    : "";
  return `${choices}predicted <- held_out(compared, compared$fold${search ? ", function(k) inner[k, , drop = FALSE]" : ""})
y <- observed(compared)[!is.na(compared$fold)]
predicted <- predicted[!is.na(compared$fold)]
losses <- ${lossOf(recipe, threshold)}
show("held-out score", mean(losses), sd(losses) / sqrt(length(losses)))${
    outcome === "probability" || outcome === "score" ? '\njudge("held-out", predicted, y)' : ""
  }`;
}

function nestedTest(recipe: Recipe, { name, smaller, larger }: Recipe["tests"][number]): string {
  const isChi = hasKnownDispersion(recipe.model);
  return `smaller <- ${modelCall(recipe, smaller, "compared")}
larger <- ${modelCall(recipe, larger, "compared")}
test <- anova(smaller, larger, test = "${isChi ? "Chisq" : "F"}")
show("${name}", test$${isChi ? "Deviance" : "F"}[2], test[2, ncol(test)])`;
}

function typedPrediction(recipe: Recipe): string {
  const { typed, categories, formula, model, isClassical } = recipe;
  const inputs = formula.terms.flat().map(({ category }) => category);
  const lines = [
    `new <- data.frame(${typed.map(([name, value]) => `${name} = ${literals([value])}`).join(", ")})`,
    categoriesIn(
      "new",
      categories.filter((category) => inputs.includes(category)),
    ),
    'show("prediction", model$predict(new))',
  ];
  if (isClassical) {
    const bounds = "score + c(-1, 1) * reach * sqrt(variance";
    lines.push(
      "x <- model.matrix(delete.response(terms(fit)), new)[, names(estimates)]",
      "score <- predict(fit, new)",
      "variance <- c(x %*% covariance %*% x)",
      model.kind === "glm"
        ? `show("interval for the mean", sort(family$linkinv(${bounds}))))`
        : `show("interval for the mean", ${bounds}))
show("interval for an observation", ${bounds} + sigma(fit)^2))`,
    );
  }
  return lines.filter(Boolean).join("\n");
}

export function rScript(recipe: Recipe): string {
  const { isClassical, isValidated, search, outcome, tests, typed } = recipe;
  const hasDegree = isClassical && search && `degree <- ${search.chosen.degree}`;
  return `${joined(
    `${preambleOf(recipe)}\n# Run it from this folder.`,
    reading(recipe),
    hasDegree,
    isClassical && summary(recipe),
    learner(recipe),
    estimates(recipe),
    (outcome === "probability" || outcome === "score") && ranking(recipe),
    typed.length > 0 && typedPrediction(recipe),
    (isValidated || search) && HOLD_OUT,
    searching(recipe),
    (isValidated || tests.length > 0) && "compared <- data[data$shared == 1, ]",
    isValidated && validating(recipe),
    ...tests.map((test) => nestedTest(recipe, test)),
  )}\n`;
}

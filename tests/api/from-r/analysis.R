# Writes analysis.json, the values of analysis.test.js: Rscript analysis.R > analysis.json
# It needs the packages glmnet and sandwich.
suppressMessages(library(glmnet))
set.seed(7)
n <- 14
d <- data.frame(x = round(runif(n, 1, 5), 1), z = round(rnorm(n), 1), g = rep(c("a", "b"), 7))
d$twin <- 2 * d$x - d$z
d$alone <- c(rep(0, n - 1), 1)
d$w <- sample(1:6, n, replace = TRUE)
d$some <- replace(d$w / 4, 5, 0)
d$y <- round(1 + d$x + (d$g == "b") + rnorm(n), 1)
d$count <- rpois(n, d$w * exp(0.3 * d$x))
d$share <- rbinom(n, d$w, plogis(d$x - 3)) / d$w
d$time <- round(rgamma(n, 4) * d$x, 1)
d$gappy <- replace(d$z, 3, NA)

json <- function(value, digits = 10) {
  if (is.list(value)) {
    items <- vapply(value, json, "", digits)
    if (is.null(names(value))) return(paste0("[", paste(items, collapse = ",\n"), "]"))
    return(paste0("{", paste0('"', names(value), '":', items, collapse = ","), "}"))
  }
  cells <- if (is.character(value)) paste0('"', value, '"') else sprintf("%.*g", digits, value)
  cells[is.na(value)] <- "null"
  if (length(cells) == 1) cells else paste0("[", paste(cells, collapse = ","), "]")
}

unpenalized <- function(formula, smaller, family = NULL, link = NULL, weights = NULL) {
  d$weight <- if (is.null(weights)) 1 else d[[weights]]
  d <- d[d$weight > 0 & complete.cases(d[all.vars(as.formula(formula))]), ]
  run <- function(text) {
    if (is.null(family)) return(lm(as.formula(text), d, weights = weight))
    maker <- list(gaussian = gaussian, binomial = binomial, poisson = poisson, gamma = Gamma)[[family]]
    # Started at its own answer, glm has the weights of the optimum and not of the step before.
    first <- glm(as.formula(text), maker(link), d, weights = weight, epsilon = 1e-14, maxit = 200)
    glm(as.formula(text), maker(link), d, weights = weight, start = coef(first))
  }
  fit <- run(formula)
  is_known <- !is.null(family) && family %in% c("binomial", "poisson")
  test <- anova(run(smaller), fit, test = if (is_known) "Chisq" else "F")[2, ]
  values <- list(
    logLikelihood = c(logLik(fit)), aic = AIC(fit), bic = BIC(fit),
    leverage = hatvalues(fit), standardizedResiduals = rstandard(fit),
    studentizedResiduals = rstudent(fit), cooksDistance = cooks.distance(fit),
    statistic = if (is_known) test$Deviance else test$F, df = test$Df, pValue = test[[length(test)]]
  )
  if (max(hatvalues(fit)) < 1) values$hc3 <- sqrt(diag(sandwich::vcovHC(fit, "HC3")))
  new <- d[1:2, ]
  if (is.null(family)) {
    values$mean <- c(predict(fit, new, interval = "confidence")[, 2:3])
    values$observation <- c(predict(fit, new, interval = "prediction", weights = new$weight)[, 2:3])
    values$adjustedRSquared <- summary(fit)$adj.r.squared
    values$overall <- summary(fit)$fstatistic[[1]]
  } else {
    at <- predict(fit, new, se.fit = TRUE)
    reach <- at$se.fit * qt(0.975, if (is_known) Inf else fit$df.residual)
    ends <- cbind(fit$family$linkinv(at$fit - reach), fit$family$linkinv(at$fit + reach))
    values$mean <- c(pmin(ends[, 1], ends[, 2]), pmax(ends[, 1], ends[, 2]))
  }
  model <- c(list(kind = if (is.null(family)) "ols" else "glm"), family = family, link = link, weights = weights)
  list(formula = formula, smaller = smaller, model = model, values = values)
}

# glmnet divides the loss by the total weight.
penalized <- function(formula, family, penalties) {
  frame <- model.frame(as.formula(formula), d)
  y <- model.response(frame)
  is_squared <- identical(family, "gaussian")
  fit <- glmnet(
    model.matrix(as.formula(formula), frame)[, -1], if (family == "binomial") cbind(1 - y, y) else y,
    family, weights = d$w, offset = model.offset(frame), standardize = FALSE,
    lambda = penalties / sum(d$w) / (1 + is_squared), control = list(thresh = 1e-20, maxit = 1e7)
  )
  model <- if (is_squared) list(kind = "lasso") else list(kind = "glm", family = family)
  list(formula = formula, model = c(model, weights = "w"), penalties = penalties, path = c(as.matrix(coef(fit))))
}

cat(sprintf('{"columns":%s,\n"unpenalized":%s,\n"penalized":%s}\n', json(as.list(d), 17), json(list(
  unpenalized("y ~ x * g + offset(z)", "y ~ x + offset(z)", weights = "some"),
  unpenalized("y ~ x + z + twin + g", "y ~ I(x + z)"),
  unpenalized("y ~ x + gappy + alone", "y ~ gappy"),
  unpenalized("y ~ 0 + x + z", "y ~ 0 + offset(x) + z", weights = "w"),
  unpenalized("share ~ x + z", "share ~ x", "binomial", "probit", "w"),
  unpenalized("count ~ x + g + offset(log(w))", "count ~ offset(log(w))", "poisson", "log"),
  unpenalized("time ~ poly(x, 2)", "time ~ x", "gamma", "inverse", "w"),
  unpenalized("y ~ x + g", "y ~ x", "gaussian", "log", "w")
)), json(list(
  penalized("y ~ x * g + z", "gaussian", c(40, 8, 1)),
  penalized("share ~ x + z + g", "binomial", c(5, 1, 0.2)),
  penalized("count ~ x + z + g + offset(log(w))", "poisson", c(100, 20, 2))
))))

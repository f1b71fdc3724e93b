# Writes levels.json, the values of levels.test.js: Rscript levels.R > levels.json
i <- 1:600
d <- data.frame(x = (i * i) %% 17, a = i %% 47, b = (i %/% 7) %% 11, w = 1 + i %% 3)
d$y <- (i * i * i) %% 13 + d$x %/% 4 + d$a %% 5

values <- function(fit) {
  chosen <- c(1, 2, 3, 48, 58)
  all <- c(coef(fit)[chosen], sqrt(diag(vcov(fit)))[chosen], hatvalues(fit)[1:3], AIC(fit))
  paste0("[", paste(sprintf("%.15g", all), collapse = ", "), "]")
}
formula <- y ~ x + factor(a) + factor(b)
# Started at its own answer, glm has the weights of the optimum and not of the step before.
first <- glm(formula, poisson, d, weights = w, epsilon = 1e-14)
counts <- glm(formula, poisson, d, weights = w, start = coef(first))
cat('{"ols": ', values(lm(formula, d, weights = w)), ', "poisson": ', values(counts), "}\n", sep = "")

import { type Design, literals, PREAMBLE } from "./design.ts";

// Each piece sets `predictions` and, for a linear model, `coefficients`.
type Piece = (model: Design["model"], classCount: number) => string;

const LINEAR = "predictions <- A %*% coefficients";
const LEAST_SQUARES = "coefficients <- lm.wfit(A, y, w)$coefficients";
const LEAST_ABSOLUTE = "coefficients <- quantreg::rq.wfit(A, y, weights = w)$coefficients";
const SOFTMAX = "softmax <- function(z) prop.table(exp(z - apply(z, 1, max)), 1)";
const SUMMARY = `print(summary(fit))
coefficients <- ifelse(is.na(coef(fit)), 0, coef(fit))`;

const PENALIZED_GLM = `penalized_glm <- function(A, y, w, offset, family, lambda) {
  mean <- (y + weighted.mean(y, w)) / 2
  for (step in 1:200) {
    slope <- family$mu.eta(family$linkfun(mean))
    weights <- w * slope^2 / family$variance(mean)
    z <- family$linkfun(mean) - offset + (y - mean) / slope
    theta <- solve(crossprod(A, weights * A) + lambda * diag(penalized, ncol(A)), crossprod(A, weights * z), tol = 0)
    mean <- c(family$linkinv(A %*% theta + offset))
  }
  c(theta)
}`;

/** libsvm takes the first class that it meets as the positive one. */
function svmFunction(options: string): string {
  return `svm_scores <- function(X, positive, at) {
  fit <- e1071::svm(X, factor(positive), ${options}, tolerance = 1e-8, scale = FALSE)
  scores <- attr(predict(fit, at, decision.values = TRUE), "decision.values")
  c(scores) * if (startsWith(colnames(scores), "TRUE")) 1 else -1
}
# A linear score at the origin and at each unit vector gives its coefficients.
svm_coefficients <- function(X, positive) {
  scores <- svm_scores(X, positive, rbind(0, diag(ncol(X))))
  c(scores[1], scores[-1] - scores[1])
}`;
}

function reweighted({ scale }: Design["model"], start: string, weight: string): string {
  const unit = scale === "mad" ? "median(abs(r[w > 0])) / 0.6744897501960817" : Number(scale) || 1;
  return `${start}
for (step in 1:2000) {
  r <- c(y - A %*% coefficients)
  z <- r / (${unit})
  coefficients <- lm.wfit(A, y, w * ${weight})$coefficients
}
${LINEAR}`;
}

function local({ tau }: Design["model"], design: string): string {
  return `predictions <- apply(head(X, 5), 1, function(query) {
  centred <- sweep(X, 2, query)
  distances <- rowSums(centred^2)
  lm.wfit(${design}, y, exp(-(distances - min(distances)) / (2 * ${tau}^2)))$coefficients[1]
})`;
}

function reduction({ binary, C, lambda }: Design["model"], problems: string): string {
  const bySvm = binary === "svm";
  const fit = bySvm
    ? "svm_coefficients(X[rows, , drop = FALSE], y[rows] == k)"
    : `penalized_glm(A[rows, , drop = FALSE], 1 * (y[rows] == k), w[rows], 0, binomial(), ${lambda})`;
  return `${bySvm ? svmFunction(`kernel = "linear", cost = ${C}`) : PENALIZED_GLM}
binary <- function(rows, k) ${fit}
coefficients <- ${problems}
${LINEAR}`;
}

const glm: Piece = ({ family, link, lambda, dispersion }) => {
  const name =
    family === "gamma"
      ? "Gamma"
      : `${dispersion === "estimated" && family !== "gaussian" ? "quasi" : ""}${family}`;
  const fit = lambda
    ? `${PENALIZED_GLM}\ncoefficients <- penalized_glm(A, y, w, offset, family, ${lambda})`
    : `fit <- glm(y ~ A - 1, family, weights = w, offset = offset, mustart = (y + weighted.mean(y, w)) / 2, epsilon = 1e-14, maxit = 200)\n${SUMMARY}`;
  return `family <- ${name}(make.link("${link}"))
${fit}
predictions <- family$linkinv(A %*% coefficients + offset)`;
};

const perceptron: Piece = ({ epochs, variant }, classCount) => {
  const visit =
    classCount === 2
      ? `label <- 2 * y[i] - 1
    if (label * sum(theta * x) <= 0) {
      theta <- theta + label * x`
      : `label <- y[i] + 1
    scores <- c(x %*% theta)
    rival <- tail(setdiff(order(scores), label), 1)
    if (scores[label] <= scores[rival]) {
      theta[, c(label, rival)] <- theta[, c(label, rival)] + cbind(x, -x)`;
  const vote =
    classCount === 2
      ? "sign(head(A, 5) %*% theta)"
      : 'diag(K)[max.col(head(A, 5) %*% theta, "first"), ]';
  const ending = {
    last: `coefficients <- theta\n${LINEAR}`,
    averaged: `coefficients <- total / visits\n${LINEAR}`,
    voted: "predictions <- total / visits",
  };
  return `theta <- matrix(0, ncol(A), ${classCount === 2 ? 1 : classCount})
total <- visits <- 0
for (epoch in seq_len(${epochs})) {
  for (i in seq_along(y)) {
    x <- A[i, ]
    ${visit}
    }
    total <- total + ${variant === "voted" ? vote : "theta"}
    visits <- visits + 1
  }
}
${ending[variant as "last"]}`;
};

const KERNELS = { linear: "linear", poly: "polynomial", rbf: "radial" };

const PIECES: Record<string, Piece> = {
  ols: () => `fit <- lm(y ~ A - 1, weights = w, tol = 1e-13)\n${SUMMARY}\n${LINEAR}`,
  ridge: ({ lambda }) => `stacked <- rbind(sqrt(w) * A, sqrt(${lambda}) * diag(penalized, ncol(A)))
coefficients <- qr.solve(stacked, c(sqrt(w) * y, numeric(ncol(A))), tol = 1e-13)
${LINEAR}`,
  lad: () => `${LEAST_ABSOLUTE}\n${LINEAR}`,
  huber: (model) => reweighted(model, LEAST_SQUARES, `pmin(1, ${model.delta} / abs(z))`),
  "student-t": (model) => reweighted(model, LEAST_ABSOLUTE, `1 / (${model.df} + z^2)`),
  lwr: (model) => local(model, "cbind(1, centred)"),
  "nadaraya-watson": (model) => local(model, "matrix(1, length(y))"),
  glm,
  softmax: ({ lambda }) => `${SOFTMAX}
Y <- outer(y, 0:(K - 1), "==")
loss <- function(theta) -sum(w * log(rowSums(Y * softmax(A %*% theta)))) + ${lambda} * sum(penalized * theta^2) / 2
coefficients <- matrix(0, ncol(A), K)
for (step in 1:50) {  # Newton's method, with step halving.
  P <- softmax(A %*% coefficients)
  gradient <- crossprod(A, w * (P - Y)) + ${lambda} * penalized * coefficients
  block <- function(k, l) crossprod(A, w * P[, k] * ((k == l) - P[, l]) * A)
  hessian <- do.call(rbind, lapply(1:K, function(k) do.call(cbind, lapply(1:K, block, k))))
  # The last term rules out a common shift, which changes no probability.
  hessian <- hessian + ${lambda} * diag(rep(penalized, K)) + matrix(1, K, K) %x% diag(ncol(A))
  move <- solve(hessian, c(gradient), tol = 0)
  while (loss(coefficients - move) > loss(coefficients) + 1e-9) move <- move / 2
  coefficients <- coefficients - move
}
predictions <- softmax(A %*% coefficients)`,
  svm: ({
    kernel,
    C,
    gamma,
    degree,
    coef0,
    margin,
  }) => `${svmFunction(`kernel = "${KERNELS[kernel as "rbf"]}", cost = ${margin === "hard" ? "1e10" : C}, gamma = ${gamma}, degree = ${degree}, coef0 = ${coef0}`)}
${kernel === "linear" ? "coefficients <- svm_coefficients(X, y == 1)\n" : ""}predictions <- svm_scores(X, y == 1, X)`,
  perceptron,
  "one-vs-rest": (model) => reduction(model, "sapply(0:(K - 1), function(k) binary(y >= 0, k))"),
  "one-vs-one": (model) =>
    reduction(model, "apply(combn(0:(K - 1), 2), 2, function(pair) binary(y %in% pair, pair[1]))"),
  gda: ({ sharedCovariance }) => `${SOFTMAX}
centred <- X - apply(X, 2, ave, y)
predictions <- softmax(sapply(0:(K - 1), function(k) {
  rows <- ${sharedCovariance ? "y >= 0" : "y == k"}
  covariance <- crossprod(centred[rows, , drop = FALSE]) / sum(rows)
  distances <- mahalanobis(X, colMeans(X[y == k, , drop = FALSE]), covariance)
  log(sum(y == k)) - (distances + c(determinant(covariance)$modulus)) / 2
}))`,
  "naive-bayes": ({ smoothing }) => `${SOFTMAX}
predictions <- softmax(sapply(0:(K - 1), function(k) {
  rates <- (colSums(X[y == k, , drop = FALSE]) + ${smoothing}) / (sum(y == k) + 2 * ${smoothing})
  log(sum(y == k)) + X %*% log(rates) + (1 - X) %*% log(1 - rates)
}))`,
};

const STANDARDIZE = `X <- sweep(X, 2, colSums(w * X) / sum(w))  # The coefficients below are in these units.
deviations <- sqrt(colSums(w * X^2) / sum(w))
X <- sweep(X, 2, ifelse(deviations > 0, deviations, 1), "/")
`;

export function rScript({ model, terms, classes, powers }: Design): string {
  return `${PREAMBLE}
# Run it from this folder.
terms <- c(${literals(terms)})
classes <- c(${literals(classes)})
K <- length(classes)

data <- read.csv("data.csv")
y <- data$y
w <- data$w
offset <- data$offset
X <- unname(as.matrix(data[-(1:3)]))
${powers > 1 ? `X <- outer(X[, 1], 1:${powers}, "^")\n` : ""}${model.standardize ? STANDARDIZE : ""}A <- ${model.intercept ? "cbind(1, X)" : "X"}
colnames(A) <- terms
penalized <- ${model.intercept ? "c(0, rep(1, ncol(X)))" : "rep(1, ncol(X))"}
coefficients <- NULL

${PIECES[String(model.kind)](model, classes.length)}

if (!is.null(coefficients)) print(matrix(coefficients, ncol(A), dimnames = list(terms)), digits = 10)
cat("first predictions:", format(c(t(head(as.matrix(predictions), 5))), digits = 15), "\\n")
`;
}

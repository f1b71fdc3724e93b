// Each piece sees the design A, its columns X without the intercept, y, w and offset. It sets
// `coefficients` if the model has any, and `rule` unless its prediction is the linear score.
import type { Options } from "./recipe.ts";

type Piece = (model: Options, classCount: number) => string;

const LEAST_SQUARES = "coefficients <- lm.wfit(A, y - offset, w, tol = 1e-11)$coefficients";
const LEAST_ABSOLUTE = "coefficients <- quantreg::rq.wfit(A, y - offset, weights = w)$coefficients";
const SOFTMAX = "softmax <- function(z) prop.table(exp(z - apply(z, 1, max)), 1)";
const MEAN = "rule <- function(A, X, offset) family$linkinv(A %*% coefficients + offset)";

const PENALIZED_GLM = `penalized_glm <- function(A, y, w, offset, family, lambda) {
  mean <- (y + weighted.mean(y, w)) / 2
  for (step in 1:100) {
    slope <- family$mu.eta(family$linkfun(mean))
    weights <- w * slope^2 / family$variance(mean)
    z <- family$linkfun(mean) - offset + (y - mean) / slope
    theta <- solve(crossprod(A, weights * A) + lambda * diag(penalized, ncol(A)), crossprod(A, weights * z), tol = 0)
    mean <- c(family$linkinv(A %*% theta + offset))
  }
  c(theta)
}`;

export function familyOf({ family = "gaussian", link = "identity", dispersion }: Options): string {
  const isQuasi = dispersion === "estimated" && (family === "binomial" || family === "poisson");
  const name = family === "gamma" ? "Gamma" : `${isQuasi ? "quasi" : ""}${family}`;
  return `${name}(make.link("${link}"))`;
}

/** glmnet's objective is the mean of deviance / 2, and it wants two columns or more. */
function elasticNet(l1: string, l2: unknown, family: string): string {
  return `l1_share <- ${l1} / sum(w)
penalty <- l1_share + ${l2} / sum(w)
net <- glmnet::glmnet(cbind(X, 0), y, ${family}, w, offset, alpha = l1_share / penalty, lambda = penalty,
                      standardize = FALSE, intercept = ncol(A) > ncol(X))
coefficients <- tail(head(as.numeric(coef(net)), -1), ncol(A))`;
}

/** libsvm takes the first class that it meets as the positive one. */
function svmFunction(options: string): string {
  return `svm_scorer <- function(X, positive) {
  fit <- e1071::svm(X, factor(positive), ${options}, tolerance = 1e-8, scale = FALSE)
  function(at) {
    scores <- attr(predict(fit, at, decision.values = TRUE), "decision.values")
    c(scores) * if (startsWith(colnames(scores), "TRUE")) 1 else -1
  }
}`;
}

const SVM_COEFFICIENTS = `# A linear score at the origin and at each unit vector gives its coefficients.
svm_coefficients <- function(X, positive) {
  scores <- svm_scorer(X, positive)(rbind(0, diag(ncol(X))))
  c(scores[1], scores[-1] - scores[1])
}`;

function reweighted({ scale }: Options, start: string, weight: string): string {
  const unit = scale === "mad" ? "median(abs(r[w > 0])) / 0.6744897501960817" : Number(scale) || 1;
  return `${start}
for (step in 1:2000) {
  r <- c(y - offset - A %*% replace(coefficients, is.na(coefficients), 0))
  z <- r / (${unit})
  coefficients <- lm.wfit(A, y - offset, w * ${weight})$coefficients
}`;
}

function local({ tau }: Options, design: string): string {
  return `rule <- function(A, queries, offset) apply(queries, 1, function(query) {
  centred <- sweep(X, 2, query)
  distances <- rowSums(centred^2)
  lm.wfit(${design}, y, exp(-(distances - min(distances)) / (2 * ${tau}^2)))$coefficients[1]
})`;
}

function reduction({ binary, C, lambda }: Options, problems: string): string {
  const bySvm = binary === "svm";
  const fit = bySvm
    ? "svm_coefficients(X[rows, , drop = FALSE], y[rows] == k)"
    : `penalized_glm(A[rows, , drop = FALSE], 1 * (y[rows] == k), w[rows], 0, binomial(), ${lambda})`;
  return `${bySvm ? `${svmFunction(`kernel = "linear", cost = ${C}`)}\n${SVM_COEFFICIENTS}` : PENALIZED_GLM}
binary <- function(rows, k) ${fit}
coefficients <- ${problems}`;
}

const glm: Piece = (model) => {
  const { l1, lambda, family, link } = model;
  const isOwn =
    (family === "binomial" && link === "logit") || (family === "poisson" && link === "log");
  if (l1) return `${elasticNet(String(l1), lambda, isOwn ? `"${family}"` : "family")}\n${MEAN}`;
  const fit = lambda
    ? `${PENALIZED_GLM}\ncoefficients <- penalized_glm(A, y, w, offset, family, ${lambda})`
    : `coefficients <- glm.fit(A, y, w, mustart = (y + weighted.mean(y, w)) / 2, offset = offset, family = family,
                        control = list(epsilon = 1e-10, maxit = 200))$coefficients`;
  return `${fit}\n${MEAN}`;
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
      ? "sign(A %*% theta)"
      : 'diag(K)[max.col(A %*% theta, "first"), , drop = FALSE]';
  const ending = {
    last: "coefficients <- theta",
    averaged: "coefficients <- Reduce(`+`, visited) / length(visited)",
    voted: `rule <- function(A, X, offset) Reduce(\`+\`, lapply(visited, function(theta) ${vote})) / length(visited)`,
  };
  return `theta <- matrix(0, ncol(A), ${classCount === 2 ? 1 : "K"})
visited <- list()
for (epoch in seq_len(${epochs})) {
  for (i in seq_along(y)) {
    x <- A[i, ]
    ${visit}
    }${variant === "last" ? "" : "\n    visited[[length(visited) + 1]] <- theta"}
  }
}
${ending[variant as "last"]}`;
};

const KERNELS = { linear: "linear", poly: "polynomial", rbf: "radial" };

const svm: Piece = ({ kernel, C, gamma, degree, coef0, margin }) => {
  const options = [
    `kernel = "${KERNELS[kernel as "rbf"]}", cost = ${margin === "hard" ? "1e10" : C}`,
    ...(kernel === "linear" ? [] : [`gamma = ${gamma ?? (kernel === "rbf" ? "1 / ncol(X)" : 1)}`]),
    ...(kernel === "poly" ? [`degree = ${degree}, coef0 = ${coef0}`] : []),
  ];
  const ending =
    kernel === "linear"
      ? `${SVM_COEFFICIENTS}\ncoefficients <- svm_coefficients(X, y == 1)`
      : "scorer <- svm_scorer(X, y == 1)\nrule <- function(A, X, offset) scorer(X)";
  return `${svmFunction(options.join(", "))}\n${ending}`;
};

export const R_MODELS: Record<string, Piece> = {
  ols: ({ solver, cutoff }) =>
    solver === "svd"
      ? `coefficients <- MASS::ginv(sqrt(w) * A, tol = ${cutoff}) %*% (sqrt(w) * (y - offset))`
      : LEAST_SQUARES,
  ridge: ({ lambda }) => `stacked <- rbind(sqrt(w) * A, sqrt(${lambda}) * diag(penalized, ncol(A)))
coefficients <- qr.coef(qr(stacked, tol = 1e-13), c(sqrt(w) * (y - offset), numeric(ncol(A))))`,
  // Given its family by name, glmnet would scale a ridge penalty by the target's deviation.
  lasso: ({ l1, l2 }) => elasticNet(`${l1} / 2`, l2, l2 ? "gaussian()" : '"gaussian"'),
  lad: () => LEAST_ABSOLUTE,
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
  if (max(abs(gradient)) < 1e-10) break
  block <- function(k, l) crossprod(A, w * P[, k] * ((k == l) - P[, l]) * A)
  hessian <- do.call(rbind, lapply(1:K, function(k) do.call(cbind, lapply(1:K, block, k))))
  # The last term rules out a common shift, which changes no probability.
  hessian <- hessian + ${lambda} * diag(rep(penalized, K)) + matrix(1, K, K) %x% diag(ncol(A))
  move <- solve(hessian, c(gradient), tol = 0)
  while (loss(coefficients - move) > loss(coefficients) + 1e-9) move <- move / 2
  coefficients <- coefficients - move
}
rule <- function(A, X, offset) softmax(A %*% coefficients)`,
  svm,
  perceptron,
  "one-vs-rest": (model) => reduction(model, "sapply(0:(K - 1), function(k) binary(y >= 0, k))"),
  "one-vs-one": (
    model,
  ) => `${reduction(model, "apply(combn(0:(K - 1), 2), 2, function(pair) binary(y %in% pair, pair[1]))")}
sides <- t(apply(combn(K, 2), 2, function(pair) (1:K == pair[1]) - (1:K == pair[2])))
rule <- function(A, X, offset) {  # Votes, with the summed scores to settle a tie.
  scores <- A %*% coefficients
  ifelse(scores > 0, 1, -1) %*% sides + atan(scores %*% sides) / 2
}`,
  gda: ({ sharedCovariance }) => `${SOFTMAX}
centred <- X - apply(X, 2, ave, y)
rule <- function(A, queries, offset) softmax(do.call(cbind, lapply(0:(K - 1), function(k) {
  rows <- ${sharedCovariance ? "y >= 0" : "y == k"}
  covariance <- crossprod(centred[rows, , drop = FALSE]) / sum(rows)
  distances <- mahalanobis(queries, colMeans(X[y == k, , drop = FALSE]), covariance)
  log(sum(y == k)) - (distances + c(determinant(covariance)$modulus)) / 2
})))`,
  "naive-bayes": ({ smoothing }) => `${SOFTMAX}
rule <- function(A, queries, offset) softmax(do.call(cbind, lapply(0:(K - 1), function(k) {
  rates <- (colSums(X[y == k, , drop = FALSE]) + ${smoothing}) / (sum(y == k) + 2 * ${smoothing})
  log(sum(y == k)) + queries %*% log(rates) + (1 - queries) %*% log(1 - rates)
})))`,
};

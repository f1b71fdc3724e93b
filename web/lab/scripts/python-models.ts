// Each piece sees the design A, its columns X without the intercept, y, w and offset. It sets
// `coefficients` if the model has any, and `rule` unless its prediction is the linear score.
import type { Options } from "./recipe.ts";

type Piece = (model: Options, classCount: number) => string;

const FAMILIES = { gaussian: "Gaussian", binomial: "Binomial", poisson: "Poisson", gamma: "Gamma" };
const LINKS = {
  identity: "Identity",
  log: "Log",
  sqrt: "Sqrt",
  inverse: "InversePower",
  logit: "Logit",
  probit: "Probit",
  cloglog: "CLogLog",
};

export function familyOf({ family, link }: Options): string {
  return `sm.families.${FAMILIES[family as "gamma"]}(sm.families.links.${LINKS[link as "log"]}(), check_link=False)`;
}

const LEAST_SQUARES = "coefficients = least_squares(A, y - offset, w)";
const LEAST_ABSOLUTE = `from sklearn.linear_model import QuantileRegressor
coefficients = QuantileRegressor(alpha=0, fit_intercept=False).fit(A, y - offset, sample_weight=w).coef_`;

function reweighted({ scale }: Options, start: string, weight: string): string {
  const unit =
    scale === "mad" ? "np.median(np.abs(r[w > 0])) / 0.6744897501960817" : Number(scale) || 1;
  return `${start}
for _ in range(2000):
    r = y - offset - A @ coefficients
    z = r / (${unit})
    coefficients = least_squares(A, y - offset, w * ${weight})`;
}

function local({ tau }: Options, design: string): string {
  return `def at(query):
    distances = ((X - query) ** 2).sum(axis=1)
    weights = np.exp(-(distances - distances.min()) / (2 * ${tau} ** 2))
    return least_squares(${design}, y, weights)[0]
rule = lambda A, queries, offset: np.array([at(query) for query in queries])`;
}

function logistic(lambda: unknown, factor = 1): string {
  return `LogisticRegression(C=${lambda ? `${factor} / ${lambda}` : "np.inf"}, fit_intercept=intercept, solver="newton-cg", tol=1e-10, max_iter=1000)`;
}

function reduction(model: Options, problems: string): string {
  return `from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
def binary(rows, positive):
    fit = ${model.binary === "svm" ? `SVC(kernel="linear", C=${model.C}, tol=1e-8)` : logistic(model.lambda)}.fit(X[rows], y[rows] == positive)
    return np.r_[fit.intercept_[:int(intercept)], fit.coef_[0]]
coefficients = np.array([${problems}]).T`;
}

/** scikit-learn's objective is the mean of half the squared residuals. */
function elasticNet(l1: string, l2: unknown): string {
  return `from sklearn.linear_model import ElasticNet
def elastic_net(z, weights):
    penalty = ${l1} + ${l2}
    fit = ElasticNet(penalty / weights.sum(), l1_ratio=${l1} / penalty, fit_intercept=intercept, precompute=True, tol=1e-12, max_iter=100000)
    fit.fit(X, z, sample_weight=weights)
    return np.r_[[fit.intercept_][:int(intercept)], fit.coef_]`;
}

const glm: Piece = ({ l1, lambda }) => {
  const ridge = `np.linalg.solve(A.T * weights @ A + ${lambda} * np.diag(penalized), A.T * weights @ z)`;
  const step = l1 ? "elastic_net(z, weights)" : lambda ? ridge : "least_squares(A, z, weights)";
  return `${l1 ? `${elasticNet(String(l1), lambda)}\n` : ""}mean = (y + np.average(y, weights=w)) / 2
for _ in range(200):  # Reweighted least squares.
    weights = w * family.weights(mean)
    z = family.link(mean) - offset + (y - mean) * family.link.deriv(mean)
    coefficients = ${step}
    before, mean = mean, family.link.inverse(A @ coefficients + offset)
    if np.allclose(mean, before, rtol=1e-9, atol=0):
        break
rule = lambda A, X, offset: family.link.inverse(A @ coefficients + offset)`;
};

const perceptron: Piece = ({ epochs, variant }, classCount) => {
  const visit =
    classCount === 2
      ? `sign = 1 if label else -1
        if sign * (theta[:, 0] @ x) <= 0:
            theta[:, 0] += sign * x`
      : `scores = x @ theta
        rival = max((k for k in range(K) if k != label), key=lambda k: (scores[k], k))
        if scores[label] <= scores[rival]:
            theta[:, label] += x
            theta[:, rival] -= x`;
  const vote = classCount === 2 ? "np.sign(A @ theta)" : "np.eye(K)[(A @ theta).argmax(axis=1)]";
  const ending = {
    last: "coefficients = theta",
    averaged: "coefficients = np.mean(visited, axis=0)",
    voted: `rule = lambda A, X, offset: sum(${vote} for theta in visited) / len(visited)`,
  };
  return `theta = np.zeros((A.shape[1], ${classCount === 2 ? 1 : "K"}))
visited = []
for _ in range(${epochs}):
    for x, label in zip(A, y.astype(int)):
        ${visit}${variant === "last" ? "" : "\n        visited.append(theta.copy())"}
${ending[variant as "last"]}`;
};

const svm: Piece = ({ kernel, C, gamma, degree, coef0, margin }) => {
  const options = [
    `kernel="${kernel}", C=${margin === "hard" ? "1e10" : C}`,
    ...(kernel === "linear" ? [] : [`gamma=${gamma ?? (kernel === "rbf" ? '"auto"' : 1)}`]),
    ...(kernel === "poly" ? [`degree=${degree}, coef0=${coef0}`] : []),
  ];
  const ending =
    kernel === "linear"
      ? "coefficients = np.r_[fit.intercept_, fit.coef_[0]]"
      : "rule = lambda A, X, offset: fit.decision_function(X)";
  return `from sklearn.svm import SVC\nfit = SVC(${options.join(", ")}, tol=1e-8).fit(X, y)\n${ending}`;
};

export const PYTHON_MODELS: Record<string, Piece> = {
  ols: ({ solver, cutoff }) =>
    solver === "svd"
      ? `coefficients = np.linalg.pinv(np.sqrt(w)[:, None] * A, ${cutoff}) @ (np.sqrt(w) * (y - offset))`
      : LEAST_SQUARES,
  ridge: ({ lambda }) => `from sklearn.linear_model import Ridge
fit = Ridge(alpha=${lambda}, fit_intercept=intercept, solver="svd").fit(X, y - offset, sample_weight=w)
coefficients = np.r_[[fit.intercept_][:int(intercept)], fit.coef_]`,
  lasso: ({ l1, l2 }) =>
    `${elasticNet(`${l1} / 2`, l2)}\ncoefficients = elastic_net(y - offset, w)`,
  lad: () => LEAST_ABSOLUTE,
  huber: (model) =>
    reweighted(model, LEAST_SQUARES, `sm.robust.norms.HuberT(${model.delta}).weights(z)`),
  "student-t": (model) => reweighted(model, LEAST_ABSOLUTE, `1 / (${model.df} + z ** 2)`),
  lwr: (model) => local(model, "np.c_[np.ones(len(y)), X - query]"),
  "nadaraya-watson": (model) => local(model, "np.ones((len(y), 1))"),
  glm,
  // With two classes scikit-learn fits one vector, the difference of our two.
  softmax: ({ lambda }, classCount) => `from sklearn.linear_model import LogisticRegression
fit = ${logistic(lambda, classCount === 2 ? 2 : 1)}.fit(X, y, sample_weight=w)
coefficients = np.c_[fit.intercept_, fit.coef_].T[int(not intercept):]${classCount === 2 ? " * [-0.5, 0.5]" : ""}
rule = lambda A, X, offset: fit.predict_proba(X)`,
  svm,
  perceptron,
  "one-vs-rest": (model) => reduction(model, "binary(y >= 0, k) for k in range(K)"),
  "one-vs-one": (model) => `pairs = [(k, l) for k in range(K) for l in range(k + 1, K)]
${reduction(model, "binary((y == k) | (y == l), k) for k, l in pairs")}
sides = np.array([np.eye(K)[k] - np.eye(K)[l] for k, l in pairs])
def rule(A, X, offset):  # Votes, with the summed scores to settle a tie.
    scores = A @ coefficients
    return np.where(scores > 0, 1, -1) @ sides + np.arctan(scores @ sides) / 2`,
  gda: ({ sharedCovariance }) => `from scipy.special import softmax
groups = [X[y == k] for k in range(K)]
covariances = [np.cov(group.T, bias=True) for group in groups]
${sharedCovariance ? "covariances = [np.average(covariances, axis=0, weights=[len(g) for g in groups])] * K\n" : ""}def rule(A, X, offset):
    joint = [np.log(len(g)) + stats.multivariate_normal(g.mean(axis=0), c).logpdf(X) for g, c in zip(groups, covariances)]
    return softmax(np.column_stack(joint), axis=1)`,
  "naive-bayes": ({ smoothing }) => `from sklearn.naive_bayes import BernoulliNB
fit = BernoulliNB(alpha=${smoothing}).fit(X, y)
rule = lambda A, X, offset: fit.predict_proba(X)`,
};

import { type Design, literals, PREAMBLE } from "./design.ts";

// Each piece sets `predictions` and, for a linear model, `coefficients`.
type Piece = (model: Design["model"], classCount: number) => string;

const bool = (value: unknown): string => (value ? "True" : "False");
const LINEAR = "predictions = A @ coefficients";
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

const LEAST_ABSOLUTE = `from sklearn.linear_model import QuantileRegressor
coefficients = QuantileRegressor(alpha=0, fit_intercept=False).fit(A, y, sample_weight=w).coef_`;

function reweighted({ scale }: Design["model"], start: string, weight: string): string {
  const unit =
    scale === "mad" ? "np.median(np.abs(r[w > 0])) / 0.6744897501960817" : Number(scale) || 1;
  return `${start}
for _ in range(2000):
    r = y - A @ coefficients
    z = r / (${unit})
    coefficients = sm.WLS(y, A, w * ${weight}).fit().params
${LINEAR}`;
}

function local({ tau }: Design["model"], design: string): string {
  return `def at(query):
    distances = ((X - query) ** 2).sum(axis=1)
    weights = np.exp(-(distances - distances.min()) / (2 * ${tau} ** 2))
    return sm.WLS(y, ${design}, weights).fit().params[0]
predictions = np.array([at(query) for query in X[:5]])`;
}

function logistic(lambda: unknown, factor = 1): string {
  return `LogisticRegression(C=${lambda ? `${factor} / ${lambda}` : "np.inf"}, fit_intercept=intercept, solver="newton-cg", tol=1e-10, max_iter=1000)`;
}

function reduction(model: Design["model"], problems: string): string {
  return `from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
def binary(rows, positive):
    fit = ${model.binary === "svm" ? `SVC(kernel="linear", C=${model.C}, tol=1e-8)` : logistic(model.lambda)}.fit(X[rows], y[rows] == positive)
    return np.r_[fit.intercept_[:int(intercept)], fit.coef_[0]]
K = len(classes)
coefficients = np.array([${problems}]).T
${LINEAR}`;
}

const glm: Piece = ({ family, link, lambda, dispersion }) => {
  const head = `family = sm.families.${FAMILIES[family as "gamma"]}(sm.families.links.${LINKS[link as "log"]}())`;
  const tail = "predictions = family.link.inverse(A @ coefficients + offset)";
  if (!lambda) {
    return `${head}
fit = sm.GLM(y, A, family, offset=offset, var_weights=w).fit(tol=1e-12, maxiter=200${dispersion === "estimated" ? ', scale="X2"' : ""})
print(fit.summary(xname=terms))
coefficients = fit.params
${tail}`;
  }
  return `${head}
mean = family.starting_mu(y)
for _ in range(200):  # Penalized, reweighted least squares.
    weights = w * family.weights(mean)
    z = family.link(mean) - offset + (y - mean) * family.link.deriv(mean)
    coefficients = np.linalg.solve(A.T * weights @ A + ${lambda} * np.diag(penalized), A.T * weights @ z)
    mean = family.link.inverse(A @ coefficients + offset)
${tail}`;
};

const perceptron: Piece = ({ epochs, variant }, classCount) => {
  const visit =
    classCount === 2
      ? `sign = 1 if label else -1
        if sign * (theta[:, 0] @ x) <= 0:
            theta[:, 0] += sign * x`
      : `scores = x @ theta
        rival = max((k for k in range(len(classes)) if k != label), key=lambda k: (scores[k], k))
        if scores[label] <= scores[rival]:
            theta[:, label] += x
            theta[:, rival] -= x`;
  const vote =
    classCount === 2
      ? "np.sign(A[:5] @ theta)"
      : "np.eye(len(classes))[(A[:5] @ theta).argmax(axis=1)]";
  const ending = {
    last: `coefficients = theta\n${LINEAR}`,
    averaged: `coefficients = total / visits\n${LINEAR}`,
    voted: "predictions = total / visits",
  };
  return `theta = np.zeros((A.shape[1], ${classCount === 2 ? 1 : classCount}))
total, visits = 0, 0
for _ in range(${epochs}):
    for x, label in zip(A, y.astype(int)):
        ${visit}
        total, visits = total + ${variant === "voted" ? vote : "theta"}, visits + 1
${ending[variant as "last"]}`;
};

const PIECES: Record<string, Piece> = {
  ols: () => `fit = sm.WLS(y, A, w).fit(method="qr" if np.linalg.matrix_rank(A) == A.shape[1] else "pinv")
print(fit.summary(xname=terms))
coefficients = fit.params
${LINEAR}`,
  ridge: ({ lambda }) => `from sklearn.linear_model import Ridge
fit = Ridge(alpha=${lambda}, fit_intercept=intercept, solver="svd").fit(X, y, sample_weight=w)
coefficients = np.r_[[fit.intercept_][:int(intercept)], fit.coef_]
${LINEAR}`,
  lad: () => `${LEAST_ABSOLUTE}\n${LINEAR}`,
  huber: (model) =>
    reweighted(
      model,
      "coefficients = sm.WLS(y, A, w).fit().params",
      `sm.robust.norms.HuberT(${model.delta}).weights(z)`,
    ),
  "student-t": (model) => reweighted(model, LEAST_ABSOLUTE, `1 / (${model.df} + z ** 2)`),
  lwr: (model) => local(model, "np.c_[np.ones(len(y)), X - query]"),
  "nadaraya-watson": (model) => local(model, "np.ones((len(y), 1))"),
  glm,
  // With two classes scikit-learn fits one vector, the difference of our two.
  softmax: ({ lambda }, classCount) => `from sklearn.linear_model import LogisticRegression
fit = ${logistic(lambda, classCount === 2 ? 2 : 1)}.fit(X, y, sample_weight=w)
coefficients = np.c_[fit.intercept_, fit.coef_].T[int(not intercept):]${classCount === 2 ? " * [-0.5, 0.5]" : ""}
predictions = fit.predict_proba(X)`,
  svm: ({ kernel, C, gamma, degree, coef0, margin }) => `from sklearn.svm import SVC
fit = SVC(kernel="${kernel}", C=${margin === "hard" ? "1e10" : C}, gamma=${gamma}, degree=${degree}, coef0=${coef0}, tol=1e-8).fit(X, y)
${kernel === "linear" ? "coefficients = np.r_[fit.intercept_, fit.coef_[0]]\n" : ""}predictions = fit.decision_function(X)`,
  perceptron,
  "one-vs-rest": (model) => reduction(model, "binary(y >= 0, k) for k in range(K)"),
  "one-vs-one": (model) =>
    reduction(model, "binary((y == k) | (y == l), k) for k in range(K) for l in range(k + 1, K)"),
  gda: ({ sharedCovariance }) => `from scipy.special import softmax
from scipy.stats import multivariate_normal
groups = [X[y == k] for k in range(len(classes))]
covariances = [np.cov(group.T, bias=True) for group in groups]
${sharedCovariance ? "covariances = [np.average(covariances, axis=0, weights=[len(g) for g in groups])] * len(groups)\n" : ""}joint = [np.log(len(g)) + multivariate_normal(g.mean(axis=0), c).logpdf(X) for g, c in zip(groups, covariances)]
predictions = softmax(np.array(joint).T, axis=1)`,
  "naive-bayes": ({ smoothing }) => `from sklearn.naive_bayes import BernoulliNB
predictions = BernoulliNB(alpha=${smoothing}).fit(X, y).predict_proba(X)`,
};

const STANDARDIZE = `X = X - np.average(X, axis=0, weights=w)  # The coefficients below are in these units.
deviations = np.sqrt(np.average(X ** 2, axis=0, weights=w))
X = X / np.where(deviations > 0, deviations, 1)
`;

export function pythonScript({ model, terms, classes, powers }: Design): string {
  return `${PREAMBLE}
from pathlib import Path

import numpy as np
import statsmodels.api as sm

terms = [${literals(terms)}]
classes = [${literals(classes)}]
intercept = ${bool(model.intercept)}

data = np.loadtxt(Path(__file__).with_name("data.csv"), delimiter=",", skiprows=1, ndmin=2)
y, w, offset, X = data[:, 0], data[:, 1], data[:, 2], data[:, 3:]
${powers > 1 ? `X = X ** np.arange(1, ${powers + 1})\n` : ""}${model.standardize ? STANDARDIZE : ""}A = np.c_[np.ones(len(y)), X] if intercept else X
penalized = np.arange(A.shape[1]) >= int(intercept)
coefficients = []

${PIECES[String(model.kind)](model, classes.length)}

for term, value in zip(terms, coefficients):
    print(term, value)
print("first predictions:", *np.ravel(predictions[:5]))
`;
}

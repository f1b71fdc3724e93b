const data = engine.sample("sparse"); // x1, x7, x13, x19 and x25 matter
const request = { ...data, model: { kind: "lasso", standardize: true } };
const path = engine.path({ ...request, count: 50, ratio: 1e-3 });
const { penalties, coefficients } = path;
const scores = engine.crossValidate({ ...request, penalties, folds: 10 });

for (const k of [scores.withinOneError, scores.best]) {
  const kept = data.features.filter((_, j) => coefficients[k][j + 1] !== 0);
  print("λ =", penalties[k], "10-fold error:", scores.candidates[k].loss);
  print("  keeps", kept.join(" "));
}

const x = penalties.map((penalty) => -Math.log10(penalty));
const slopes = data.features.map((_, j) => coefficients.map((b) => b[j + 1]));
plot(...slopes.map((y) => ({ x, y, line: true })));

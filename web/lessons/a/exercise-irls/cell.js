const data = engine.sample("tumour", { seed: 1 });
const problem = { ...data, loss: "logistic" };
const { trace } = engine.minimize(problem, { method: "newton", lineSearch: false });

// Logistic regression, with nothing but a least-squares solver.
let theta = [0, 0];
for (let step = 1; step <= 6; step++) {
  const { scores } = engine.evaluate(problem, theta);
  const h = engine.respond("logit", scores).means;
  const w = h.map((p) => p * (1 - p));
  const z = scores.map((score, i) => score + (data.columns.y[i] - h[i]) / w[i]);
  const columns = { x: data.columns.x, z, w };
  const model = { kind: "ols", weights: "w" };
  theta = engine.fit({ columns, target: "z", features: ["x"], model }).coefficients;
  print(step, "least squares:", theta, "Newton:", trace[step].coefficients);
}

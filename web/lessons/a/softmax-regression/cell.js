const data = engine.sample("triad", { seed: 1 });
const test = engine.sample("triad", { seed: 1000001, n: 3000 });
const problem = { ...data, loss: "softmax" };
const run = engine.minimize(problem, {
  method: "gd",
  stepSize: 0.5,
  maxIterations: 500,
});

// The three vectors come end to end.
const thetas = [0, 3, 6].map((from) => run.coefficients.slice(from, from + 3));
const pinned = thetas.map((theta) => theta.map((weight, j) => weight - thetas[2][j]));

for (const coefficients of [thetas, pinned]) {
  const rule = { kind: "scores", scheme: "softmax", coefficients };
  const { values } = engine.predict({ features: data.features, rule }, test.columns);
  print(coefficients);
  print("  loss:", engine.evaluate(problem, coefficients.flat()).value);
  print("  test accuracy:", engine.compare(values, test.columns.y).accuracy);
}

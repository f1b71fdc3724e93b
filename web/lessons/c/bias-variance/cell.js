const grid = engine.sample("grid"); // its column "mean" is the truth
const request = (degree) => ({ ...grid, model: { kind: "ols", degree }, noise: 0.3 });

const degrees = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const errors = degrees.map((degree) => {
  const { biasSquared, variance, expectedError } = engine.biasVariance(request(degree));
  print(`degree ${degree}, bias² and variance:`, [biasSquared, variance]);
  return expectedError;
});
plot({ x: degrees, y: errors, line: true });

// The variance again, by drawing 500 training sets.
const redrawing = { resample: "noise", draws: 500, at: grid.columns };
const { predictions } = engine.refit({ ...request(3), ...redrawing });
print("simulated, degree 3:", engine.summarize(predictions.variances).mean);

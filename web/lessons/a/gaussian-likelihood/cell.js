const trio = engine.sample("trio");
const { x, y } = trio.columns;

function logLikelihood(intercept, slope, sigma) {
  const residuals = y.map((value, i) => value - intercept - slope * x[i]);
  const bell = { kind: "gaussian", scale: sigma };
  return engine.summarize(engine.density(bell, residuals).logDensities).sum;
}

const { coefficients, rss } = engine.fit({ ...trio, model: { kind: "ols" } });
print("least squares:", coefficients, "likeliest sigma:", Math.sqrt(rss / 3));

// Three widths give three curves, with their peaks at the same intercept.
const intercepts = Array.from({ length: 41 }, (_, k) => 0.6 + k / 35);
const curves = [0.25, 0.5, 1].map((sigma) => {
  const levels = intercepts.map((at) => logLikelihood(at, coefficients[1], sigma));
  return { x: intercepts, y: levels, line: true, label: `σ = ${sigma}` };
});
plot(...curves);

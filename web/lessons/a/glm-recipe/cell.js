// Three kinds of target, one solver. Only the family's name changes.
const cases = { gaussian: "house", binomial: "blobs", poisson: "visits" };
// Try lineSearch: false.
const options = { method: "newton", lineSearch: true, tolerance: 1e-10 };

const curves = Object.entries(cases).map(([family, recipe]) => {
  const data = engine.standardize(engine.sample(recipe));
  const run = engine.minimize({ ...data, loss: "glm", family }, options);
  print(family, "steps:", run.iterations, "first share:", run.trace[1].stepSize);

  const x = run.trace.map(({ step }) => step);
  const y = run.trace.map(({ gradientNorm }) => Math.max(gradientNorm, 1e-16));
  return { x, y, line: true, logY: true, label: family };
});
plot(...curves);

const problem = { ...engine.sample("blobs", { seed: 3 }), loss: "logistic" };

// The curvature is greatest at 0, so half of the step limit there is safe everywhere.
const stepSize = engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
const descent = { method: "gd", stepSize, maxIterations: 500 };

for (const seed of [1, 2, 3]) {
  const start = engine.draw({ kind: "gaussian", scale: 3 }, { n: 3, seed });
  const run = engine.minimize(problem, { ...descent, start });
  const { hessian } = engine.evaluate(problem, start);
  print("from", start, "to", run.coefficients, "J =", run.value);
  print("  curvatures at the start:", engine.spectrum(hessian).values);
}

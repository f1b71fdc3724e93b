const houses = engine.standardize(engine.sample("house", { seed: 1 }));
const problem = { ...houses, loss: "squared" };
const least = engine.optimum(problem).value;

const { values, stepLimit } = engine.spectrum(engine.evaluate(problem).hessian);
print("eigenvalues:", values, "limit on the step size:", stepLimit);

// Three runs: half the limit, just under it and just over it.
const curves = [0.5, 0.995, 1.005].map((share) => {
  const options = { stepSize: share * stepLimit, maxIterations: 150 };
  const { trace } = engine.minimize(problem, { method: "gd", ...options });
  const x = trace.map(({ step }) => step);
  const y = trace.map(({ value }) => value - least);
  return { x, y, line: true, logY: true, label: `${share} × limit` };
});
plot(...curves);

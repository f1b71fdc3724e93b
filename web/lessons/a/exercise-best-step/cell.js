// Search for the best step size by experiment, on the standardized houses.
const houses = engine.standardize(engine.sample("house", { seed: 1 }));
const problem = { ...houses, loss: "squared" };
const { values, stepLimit } = engine.spectrum(engine.evaluate(problem).hessian);

const x = Array.from({ length: 199 }, (_, k) => (stepLimit * (k + 1)) / 200);
const y = x.map((stepSize) => {
  const { factors } = engine.forecast(problem, { stepSize });
  return Math.max(...factors.map(Math.abs));
});

const rate = Math.min(...y);
print("eigenvalues:", values);
print("best step on the grid:", x[y.indexOf(rate)], "with rate", rate);
plot({ x, y, line: true, label: "rate against step size" });

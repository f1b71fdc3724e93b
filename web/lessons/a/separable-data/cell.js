const problem = { ...engine.sample("sep", { seed: 1 }), loss: "logistic" };
const stepSize = engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
const options = { method: "gd", stepSize, tolerance: 0, maxIterations: 100000 };

const curves = [0, 0.01].map((lambda) => {
  const { trace } = engine.minimize(
    { ...problem, lambda },
    { ...options, trace: { perDecade: 5 } },
  );
  const x = trace.slice(1).map(({ step }) => Math.log10(step));
  const y = trace.slice(1).map(({ coefficients }) => Math.hypot(...coefficients));
  print("lambda", lambda, "final norm", y.at(-1));
  return { x, y, line: true, label: `lambda = ${lambda}` };
});
plot(...curves); // the norm against log10(steps)

print("without a penalty:", engine.optimum(problem).status);

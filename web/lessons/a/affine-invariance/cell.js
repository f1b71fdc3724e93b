const blobs = engine.sample("blobs", { seed: 1 });

for (const c of [1, 1000]) {
  const columns = { ...blobs.columns, x1: blobs.columns.x1.map((x) => c * x) };
  const problem = { ...blobs, columns, loss: "logistic" };

  const newton = engine.minimize(problem, { method: "newton", maxIterations: 5 });
  const losses = newton.trace.map(({ value }) => value);
  print("c =", c, "Newton's losses:", losses);
  print("  its weights:", newton.coefficients);

  const stepSize = engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
  const options = { method: "gd", stepSize, maxIterations: 10000 };
  const descent = engine.minimize(problem, options);
  print("  descent, after", descent.iterations, "steps:", descent.value);
}

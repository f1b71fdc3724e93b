const data = engine.sample("visits", { seed: 1, n: 300 }); // Try n: 20000.
const poisson = engine.fit({ ...data, model: { kind: "glm", family: "poisson" } });
const line = engine.fit({ ...data, model: { kind: "ols" } });
print("true weights:", data.truth, "fitted:", poisson.coefficients);
print("a unit of budget multiplies visits by", Math.exp(poisson.coefficients[1]));

const budget = Array.from({ length: 26 }, (_, i) => i / 10);
const weekdays = { budget, weekend: budget.map(() => 0) };
const curves = Object.entries({ poisson, line }).map(([label, fit]) => {
  const { values } = engine.predict(fit, data.columns);
  const error = engine.compare(values, data.columns.mean).meanSquaredError;
  print(label, "lowest:", engine.summarize(values).min, "MSE to the truth:", error);
  return { x: budget, y: engine.predict(fit, weekdays).values, line: true, label };
});
plot({ x: data.columns.budget, y: data.columns.visits }, ...curves);

const rings = engine.sample("rings", { seed: 1 });
const fresh = engine.sample("rings", { seed: 2, n: 1000 });

const kernels = {
  linear: { kernel: "linear" },
  quadratic: { kernel: "poly", degree: 2, gamma: 1, coef0: 1 },
  "Gaussian, g = 1": { kernel: "rbf", gamma: 1 },
  "Gaussian, g = 1000": { kernel: "rbf", gamma: 1000 },
};

for (const [name, kernel] of Object.entries(kernels)) {
  const fit = engine.fit({ ...rings, model: { kind: "svm", C: 10, ...kernel } });
  const { values } = engine.predict(fit, fresh.columns);
  const { accuracy } = engine.compare(values, fresh.columns.y);
  print(name, "| test accuracy", accuracy, "| support vectors", fit.support.length);
}

const data = { ...engine.sample("wide", { seed: 1 }), intercept: false };
const problem = { ...data, loss: "squared" };
const { columns, target, features } = data;

const model = { kind: "ols", solver: "svd", intercept: false };
const shortest = engine.fit({ columns, target, features, model }).coefficients;
const stepSize = engine.spectrum(engine.evaluate(problem).hessian).stepLimit / 2;
const descent = { method: "gd", stepSize, maxIterations: 1000, tolerance: 0 };

// Start from zero, and from 3 units along a direction that no example can see.
const [unseen] = engine.nullSpace(data);
for (const distance of [0, 3]) {
  const start = unseen.map((entry) => distance * entry);
  const run = engine.minimize(problem, { ...descent, start });
  const apart = run.coefficients.map((weight, j) => weight - shortest[j]);
  print("loss:", run.value, "distance from X⁺y:", engine.summarize(apart).norm);
}

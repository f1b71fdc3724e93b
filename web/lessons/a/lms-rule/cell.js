const problem = { ...engine.sample("trio"), loss: "squared" };
const run = (options) => engine.minimize(problem, { stepSize: 0.1, ...options });
const oneStep = (options) => run({ maxIterations: 1, ...options }).coefficients;

// From zero: each example's own update, and the batch step.
const singles = [0, 1, 2].map((row) => oneStep({ method: "sgd", order: [row] }));
print("one example at a time:", singles);
print("their mean:", engine.moments(singles).means);
print("the batch step:", oneStep({ method: "gd" }));

// The path of (intercept, slope) over 60 steps of each kind.
const paths = ["gd", "sgd"].map((method) => {
  const { trace } = run({ method, maxIterations: 60 });
  const [x, y] = [0, 1].map((j) => trace.map((step) => step.coefficients[j]));
  return { x, y, line: true, label: method };
});
plot(...paths);

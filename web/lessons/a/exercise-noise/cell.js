// With no features, the only coefficient is the constant.
const data = { columns: { y: [1, 2, 3, 4, 100] }, target: "y", features: [] };
for (const loss of [
  { loss: "squared" },
  { loss: "absolute" },
  { loss: "huber", delta: 1 },
]) {
  print(loss.loss, engine.optimum({ ...data, ...loss }).coefficients[0]);
}

// Minus the log-density differs from the loss by the constant log Z.
const residuals = [0, 0.5, 3, 10];
const { losses } = engine.loss({ loss: "huber", delta: 1 }, residuals, 0);
const { logDensities } = engine.density({ kind: "huber", delta: 1 }, residuals);
print(
  "Z:",
  losses.map((loss, i) => Math.exp(-logDensities[i] - loss)),
);

const data = engine.sample("pair", { spread: 0.5, seed: 2 }); // the truth is (1, 0.5)
const penalties = [80, 70, 60, 50, 40, 30, 20, 10, 0];

// The lasso reaches exactly 0; ridge only approaches it.
const lines = ["lasso", "ridge"].map((kind) => {
  const { coefficients } = engine.path({ ...data, model: { kind }, penalties });
  const second = coefficients.map((row) => row[2]);
  print(kind, "β₂:", second);
  return { x: penalties, y: second, line: true, label: kind };
});
plot(...lines);

// Each step soft-thresholds one coefficient.
const trace = engine.coordinateDescent({
  ...data,
  model: { kind: "lasso", l1: 20 },
  steps: 6,
});
for (const { step, coefficients } of trace) print("step", step, coefficients);

const data = engine.sample("wave", { seed: 1 });

// The training error of a linear head on whatever features the table has.
function headError(table) {
  const problem = { ...table, loss: "squared" };
  const { coefficients } = engine.optimum({ ...problem, lambda: 1e-6 });
  const { scores } = engine.evaluate(problem, coefficients);
  return engine.compare(scores, data.columns.y).meanSquaredError;
}

const sizes = [1, 2, 3, 5, 10, 20];
const layers = sizes.map((units) =>
  engine.expand(data, { kind: "tanh", units, seed: 1 }),
);
const errors = layers.map(headError);
print("a line:", headError(data), "20 frozen units:", errors.at(-1));
plot({ x: sizes, y: errors, line: true, logY: true });

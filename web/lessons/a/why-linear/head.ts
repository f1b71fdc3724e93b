import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { linspace, type Point, zip } from "../../../marks/index.ts";

export const MOST_UNITS = 24;
const LAMBDA = 1e-6;
const GRID = linspace([-1, 1], 61);

/** The frozen layer: its size, the deviation of its slopes, and the seed that draws it. */
export interface Layer {
  units: number;
  spread: number;
  seed: number;
}

/** With no units, the head reads x itself. A larger layer starts with the units of a smaller. */
function through(engine: Engine, layer: Layer, data: NumericDataset): NumericDataset {
  return layer.units === 0 ? data : engine.expand(data, { kind: "tanh", ...layer });
}

function fitHead(engine: Engine, layer: Layer) {
  const data = through(engine, layer, engine.sample("wave", { seed: layer.seed }));
  const problem = { ...data, loss: "squared" } as const;
  const { coefficients } = engine.optimum({ ...problem, lambda: LAMBDA });
  const { scores } = engine.evaluate(problem, coefficients);
  return { data, coefficients, error: engine.compare(scores, data.columns.y).meanSquaredError };
}

/** The fitted head, with the graph of its output and of each unit that it reads. */
export const network = memo((engine: Engine, layer: Layer) => {
  const head = fitHead(engine, layer);
  const inputs = { columns: { x: GRID }, features: ["x"], target: "y" };
  const { columns, features } = through(engine, layer, inputs);
  const rule = { kind: "mean", coefficients: head.coefficients } as const;
  return {
    ...head,
    graph: zip(GRID, engine.predict({ features, rule }, columns).values),
    unitGraphs: features.map((name) => zip(GRID, columns[name])),
  };
});

export const errorsBySize = memo((engine: Engine, spread: number, seed: number): Point[] =>
  linspace([0, MOST_UNITS], MOST_UNITS + 1).map((units) => [
    units,
    fitHead(engine, { units, spread, seed }).error,
  ]),
);

export const baseline = memo((engine: Engine, seed: number) => {
  const data = engine.sample("wave", { seed });
  const fit = engine.fit({ ...data, model: { kind: "ols" } });
  const { values } = engine.predict(fit, data.columns);
  return { fit, error: engine.compare(values, data.columns.y).meanSquaredError };
});

import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { stretched } from "../../shared/stretched.ts";

export const MOST_UNITS = 24;
const LAMBDA = 1e-6;
export const XS: Range = [-1, 1];
const GRID = linspace(XS, 61);

/** The units expect an x of about 1. */
export const waveOf = memo((engine: Engine, seed: number, edits: Edits) =>
  stretched(pointSet(engine, "wave", { seed }, edits), { x: XS }),
);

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

function fitHead(engine: Engine, layer: Layer, edits: Edits) {
  const data = through(engine, layer, waveOf(engine, layer.seed, edits).table);
  const problem = { ...data, loss: "squared" } as const;
  const { coefficients } = engine.optimum({ ...problem, lambda: LAMBDA });
  const { scores } = engine.evaluate(problem, coefficients);
  return { data, coefficients, error: engine.compare(scores, data.columns.y).meanSquaredError };
}

/** The fitted head, with the graph of its output and of each unit that it reads. */
export const network = memo((engine: Engine, layer: Layer, edits: Edits) => {
  const head = fitHead(engine, layer, edits);
  const inputs = { columns: { x: GRID }, features: ["x"], target: "y" };
  const { columns, features } = through(engine, layer, inputs);
  const rule = { kind: "mean", coefficients: head.coefficients } as const;
  return {
    ...head,
    graph: zip(GRID, engine.predict({ features, rule }, columns).values),
    unitGraphs: features.map((name) => zip(GRID, columns[name])),
  };
});

export const errorsBySize = memo(
  (engine: Engine, spread: number, seed: number, edits: Edits): Point[] =>
    linspace([0, MOST_UNITS], MOST_UNITS + 1).map((units) => [
      units,
      fitHead(engine, { units, spread, seed }, edits).error,
    ]),
);

export const baseline = memo((engine: Engine, seed: number, edits: Edits) => {
  const data = waveOf(engine, seed, edits).table;
  const fit = engine.fit({ ...data, model: { kind: "ols" } });
  const { values } = engine.predict(fit, data.columns);
  return {
    fit,
    standardError: fit.standardErrors[1],
    error: engine.compare(values, data.columns.y).meanSquaredError,
  };
});

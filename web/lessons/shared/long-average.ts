import { type Engine, memo, type NumericDataset, type PerceptronFit } from "../../kit/index.ts";

const VISITS = 100;

const visitingOrder = memo((engine: Engine, size: number): number[] =>
  engine.shuffle(size * VISITS).map((visit) => visit % size),
);

/** An averaged perceptron that visits each row 100 times, in a random order. */
export function longAverage(engine: Engine, table: NumericDataset): PerceptronFit {
  const order = visitingOrder(engine, table.columns[table.target].length);
  const model = { kind: "perceptron", variant: "averaged", order, epochs: 1 } as const;
  return engine.fit({ ...table, model });
}

import { type Engine, memo, type NumericDataset, type PerceptronFit } from "../../kit/index.ts";

const VISITS = 100;

const visitingOrder = memo((engine: Engine, size: number): number[] =>
  engine.shuffle(size * VISITS).map((visit) => visit % size),
);

/**
 * An averaged perceptron that visits each row 100 times in a random order. Tables that share a
 * `size` visit the rows they have in common in the same order, so a new point does not reshuffle.
 */
export function longAverage(
  engine: Engine,
  table: NumericDataset,
  size = table.columns[table.target].length,
): PerceptronFit {
  const rows = table.columns[table.target].length;
  const order = visitingOrder(engine, size).filter((row) => row < rows);
  const model = { kind: "perceptron", variant: "averaged", order, epochs: 1 } as const;
  return engine.fit({ ...table, model });
}

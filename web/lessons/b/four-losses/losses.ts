import { type Engine, type MarginLoss, memo, type NumericDataset } from "../../../kit/index.ts";
import { type Color, linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { longAverage } from "../../shared/long-average.ts";
import { softStreet } from "../../shared/widest-street.ts";

export const MARGINS: Range = [-2.2, 3.2];

/** The size of the drawn sample, without z. */
export const SIZE = 20;

export interface Learner {
  loss: MarginLoss;
  color: Color;
  /** (b, w1, w2). The three that minimize a loss share the penalty |w|^2 / 2 on its sum. */
  train(engine: Engine, table: NumericDataset): { coefficients: number[]; multipliers?: number[] };
}

const LOGISTIC = { kind: "glm", family: "binomial", lambda: 1 } as const;
// (1 - t)^2 = (s - f)^2, which is twice the loss of ridge regression on the signs.
const RIDGE = { kind: "ridge", lambda: 0.5 } as const;

export const LEARNERS: Learner[] = [
  {
    loss: "perceptron",
    color: "rival",
    train: longAverage,
  },
  {
    loss: "hinge",
    color: "model",
    train: (engine, table) => softStreet(engine, table, 1, 1e-6),
  },
  {
    loss: "logistic",
    color: "loss",
    train: (engine, table) => engine.fit({ ...table, model: LOGISTIC }),
  },
  {
    loss: "squared-margin",
    color: "data",
    train(engine, { columns, features }) {
      const s = columns.y.map((y) => 2 * y - 1);
      return engine.fit({ columns: { ...columns, s }, features, target: "s", model: RIDGE });
    },
  },
];

export const lossCurves = memo((engine: Engine): Record<string, Point[]> => {
  // The extra margin makes the step of the 0-1 loss upright.
  const margins = [...linspace(MARGINS, 55), 1e-9].sort((a, b) => a - b);
  const losses = ["zero-one" as const, ...LEARNERS.map(({ loss }) => loss)];
  return Object.fromEntries(
    losses.map((loss) => [loss, zip(margins, engine.loss({ loss }, margins).losses)]),
  );
});

/** The sample with one more positive point. */
export function withPoint(sample: NumericDataset, [x1, x2]: Point): NumericDataset {
  const row = Object.entries({ x1, x2, y: 1 });
  const columns = Object.fromEntries(
    row.map(([name, value]) => [name, [...sample.columns[name], value]]),
  );
  return { ...sample, columns };
}

/** A learner's boundary, and what it makes of the table's last point. */
export interface Response extends Learner {
  coefficients: number[];
  margin: number;
  cost: number;
  pull: number;
}

export function respond(engine: Engine, learner: Learner, table: NumericDataset): Response {
  const { coefficients, multipliers } = learner.train(engine, table);
  const problem = { ...table, loss: learner.loss };
  const { scores, losses, slopes } = engine.evaluate(problem, coefficients);
  const last = scores.length - 1;
  // At its corner the hinge has no one slope. The SVM's multiplier is the one that balances.
  const pull = multipliers?.[last] ?? -slopes[last];
  return { ...learner, coefficients, margin: scores[last], cost: losses[last], pull };
}

import {
  atStep,
  type Edits,
  type Engine,
  memo,
  type Plane,
  type Problem,
  pointSet,
} from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { stretched } from "../../shared/stretched.ts";

/** The move that follows all the examples together. The other numbers stand for rows, in order. */
export const BATCH = 3;
const BATCH_STEPS = 60;
export const DATA_PLANE: Plane = { x: [-0.5, 2.6], y: [-0.4, 2.8] };

export const moveOf = (row: number): number => (row < BATCH ? row : row + 1);
const rowOf = (move: number): number => (move < BATCH ? move : move - 1);

export const examples = memo((engine: Engine, edits: Edits) => {
  const data = stretched(pointSet(engine, "trio", {}, edits), DATA_PLANE);
  const problem = { ...data.table, loss: "squared" } as const;
  const [intercept, slope] = engine.optimum(problem).coefficients;
  return { data, problem, best: [intercept, slope] as Point };
});

/** Where one move takes theta. */
export function update(
  engine: Engine,
  problem: Problem,
  theta: Point,
  move: number,
  stepSize: number,
): Point {
  const how =
    move === BATCH
      ? ({ method: "gd" } as const)
      : ({ method: "sgd", order: [rowOf(move)] } as const);
  const options = { ...how, start: theta, stepSize, maxIterations: 1 };
  const [intercept, slope] = engine.minimize(problem, options).coefficients;
  return [intercept, slope];
}

/** The reader's moves, then batch steps for the transport to play. */
export const walk = memo(
  (engine: Engine, edits: Edits, start: Point, asked: readonly number[], stepSize: number) => {
    const { data, problem } = examples(engine, edits);
    const chosen = asked.filter((move) => move === BATCH || rowOf(move) < data.points.length);
    const moves = [...chosen, ...new Array<number>(BATCH_STEPS).fill(BATCH)];
    const path = [start];
    for (const move of chosen)
      path.push(update(engine, problem, path[path.length - 1], move, stepSize));
    const rest = { start: path[path.length - 1], stepSize, maxIterations: BATCH_STEPS };
    const { trace } = engine.minimize(problem, { method: "gd", ...rest });
    for (let step = 1; step <= BATCH_STEPS; step++) {
      const [intercept, slope] = atStep(trace, step).coefficients;
      path.push([intercept, slope]);
    }
    return { moves, path };
  },
);

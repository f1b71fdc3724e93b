import type { Engine, NumericDataset, Problem } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { classRows, planeClassifier } from "../../shared/class-regions.tsx";

/** The lines of the program, in the order that the debugger runs them. */
export const LINES = [
  "start",
  "scores",
  "softmax",
  "pulls",
  "update",
  "newScores",
  "newSoftmax",
  "shifted",
] as const;

export type Line = (typeof LINES)[number];

/** The engine counts classes from 0. */
export const THIRD = 2;

/** Scores, and each stage of their way to a loss. */
export interface Forward {
  scores: number[];
  powers: number[];
  total: number;
  probabilities: number[];
  loss: number;
  /** Minus the slope of the loss along each score. */
  pulls: number[];
}

function forward(engine: Engine, scores: number[]): Forward {
  const { probabilities, crossEntropy } = engine.softmax(scores, THIRD);
  const powers = engine.respond("log", scores).means;
  return {
    scores,
    powers,
    total: engine.summarize(powers).sum,
    probabilities,
    loss: crossEntropy.value,
    pulls: crossEntropy.gradient.map((slope) => -slope),
  };
}

/** Every number of one update. Weights are a row (b, w1, w2) for each class. */
export interface Working {
  data: NumericDataset;
  start: number[][];
  updated: number[][];
  before: Forward;
  after: Forward;
  shifted: Forward;
}

export function workOut(engine: Engine, [x1, x2]: Point, shift: number): Working {
  const four = engine.sample("four").columns;
  const columns = { x1: [...four.x1, x1], x2: [...four.x2, x2], y: [...four.y, THIRD] };
  const data = { columns, features: ["x1", "x2"], target: "y" };

  // A weight of 0 keeps the other four points out of the update, and their classes in the model.
  const problem: Problem = {
    ...data,
    columns: { ...columns, counted: [0, 0, 0, 0, 1] },
    weights: "counted",
    combine: "sum",
    loss: "softmax",
  };
  const run = engine.minimize(problem, { method: "gd", stepSize: 1, maxIterations: 1 });
  const [start, updated] = [run.trace[0], run].map(({ coefficients }) => classRows(coefficients));
  const scoresUnder = (rows: number[][]): number[] =>
    engine.predict(planeClassifier(rows, "softmax"), { x1: [x1], x2: [x2] }).scores[0];

  const after = forward(engine, scoresUnder(updated));
  const lowered = after.scores.map((score) => score - shift);
  const before = forward(engine, scoresUnder(start));
  return { data, start, updated, before, after, shifted: forward(engine, lowered) };
}

export function hasRun(line: Line, current: Line): boolean {
  return LINES.indexOf(line) <= LINES.indexOf(current);
}

/** What the program's variables hold once this line has run; null where nothing is assigned yet. */
export interface Variables {
  weights: number[][];
  scores: number[] | null;
  probabilities: number[] | null;
}

export function variablesAt(working: Working, line: Line): Variables {
  const { start, updated, before, after, shifted } = working;
  const latest = (first: Line, second: Line): Forward | null => {
    if (line === "shifted") return shifted;
    if (hasRun(second, line)) return after;
    return hasRun(first, line) ? before : null;
  };
  return {
    weights: hasRun("update", line) ? updated : start,
    scores: latest("scores", "newScores")?.scores ?? null,
    probabilities: latest("softmax", "newSoftmax")?.probabilities ?? null,
  };
}

import type { ComponentChildren } from "preact";
import type { Engine } from "../../api/index.ts";
import type { Draws } from "./draws.ts";
import type { FigureTools } from "./runtime.ts";

/** "number", "integer", or the lengths of a list's axes, such as "d" or "n, d". */
export type Shape = string;

/** `task` and `hints` are Markdown, and serve the notebook too. The rest is plain text. */
export interface ExerciseText {
  title: string;
  task: string;
  hints: string[];
  /** Said of an input from `edges`. */
  edge: string;
  /** What the figure draws with the reader's function. */
  figure: string;
  /** A message for each slip that the shared strings lack, or put less well. */
  slips?: Record<string, string>;
}

/** The state of a lesson, and what its `compute` made of it. */
export type Shown<L extends { compute(state: never, engine: Engine): unknown }> = {
  state: Parameters<L["compute"]>[0];
  result: ReturnType<L["compute"]>;
};

export interface ExerciseFigure<Args extends unknown[], Answer, Page, Given> {
  /** The plain data that `run` needs; null in a state where there is nothing to draw. */
  given(page: Page, engine: Engine): Given | null;
  /** An arrow function that uses nothing outside itself: its source text goes to the worker. */
  run: (f: (...args: Args) => Answer, given: Given, tools: FigureTools) => number[][];
  /** The marks for `<Yours>`, from those rows of `run` that are finite; there is at least one. */
  draw(rows: number[][], page: Page, engine: Engine): ComponentChildren;
}

export interface Exercise<
  Args extends unknown[] = unknown[],
  Answer = unknown,
  Page = unknown,
  Given = unknown,
> {
  /** The function's name, in camelCase. */
  name: string;
  takes: Record<string, Shape>;
  gives: Shape;
  /** The order among the exercises of one page. */
  place?: number;
  text: Record<"en" | "zh", ExerciseText>;
  /** The right answer, from the engine. */
  expected(engine: Engine, ...args: Args): Answer;
  /** Ordinary arguments for a size from 1 to 8. */
  input(draws: Draws, size: number): [...NoInfer<Args>];
  edges(draws: Draws): [...NoInfer<Args>][];
  /** The function's body, in JavaScript. */
  solution: string;
  /** A right body that goes about it differently; the tests require that it passes. */
  alternative: string;
  /** Likely mistakes by name: a wrong body, or a piece of the solution and what replaces it. */
  slips: Record<string, string | [string, string]>;
  figure: ExerciseFigure<NoInfer<Args>, NoInfer<Answer>, Page, Given>;
  /** The body in numpy, and a plot. That sees `given` as `page`, and the engine's rows as `page.engine`. */
  python: { solution: string; plot: string };
}

export function defineExercise<Args extends unknown[], Answer, Page, Given>(
  exercise: Exercise<Args, Answer, Page, Given>,
): Exercise<Args, Answer, Page, Given> {
  return exercise;
}

import type { ComponentChildren } from "preact";
import type { Engine, NumericDataset } from "../api/index.ts";
import type { Formattable } from "../marks/index.ts";
import type { Field } from "./fields.ts";
import type { ControlOptions } from "./figure/control.tsx";
import type { Measure } from "./measures.ts";
import type { PointSet } from "./point-set.ts";

export type Values = Record<string, Formattable>;

/** A string of the page's language, with each `{name}` filled in. A missing key is an error. */
export type Translate = (key: string, values?: Values) => string;

/** Work that cannot fit a frame yields often, and the kit advances it between frames. */
export type Slow<Result> = Generator<unknown, Result>;

export interface Check<State = object> {
  /** What "show me" loads, on top of the defaults. */
  setup?: Partial<State>;
  /** The claim's text shows each measure as {{name}}. It never depends on the reader's state. */
  measure(engine: Engine): Record<string, Measure> | Slow<Record<string, Measure>>;
}

export interface Question<State> {
  /** The figure before, on top of the defaults, and what answering changes. */
  setup?: Partial<State>;
  change: Partial<State>;
  answer: "a" | "b" | "c" | "d";
}

export interface Outcome<State, Result, Later> {
  state: State;
  result: Result;
  /** The latest value that `background` has yielded. */
  later: Later | undefined;
}

/** A part of an exercise: a number to type, or a state to bring the figure into. */
export type Task<State, Result> =
  | { expected(engine: Engine): number; tolerance: number }
  | { solved(state: State, result: Result): boolean; solution: Partial<State> };

export interface View<State, Result, Later = never> extends Outcome<State, Result, Later> {
  set(change: Partial<State>): void;
  t: Translate;
  /** The control of a slider, choice, toggle or steps field. Its label is the string `name`. */
  control(name: keyof State & string, options?: ControlOptions): ComponentChildren;
}

export interface Lesson<State = Record<string, unknown>, Result = unknown, Later = unknown> {
  state: { [Name in keyof State]: Field<State[Name]> };
  /** Pure and quick: it runs on every move of a drag, and at build time. */
  compute(state: State, engine: Engine): Result;
  /** Starts afresh when a field in `dependsOn` changes. Each value it yields redraws the figure. */
  background?: {
    dependsOn: NoInfer<keyof State & string>[];
    run(state: State, engine: Engine): Generator<Later, void>;
  };
  view(view: View<State, Result, Later>): ComponentChildren;
  /** What {{name}} stands for in the page's text. */
  numbers(outcome: Outcome<State, Result, Later> & { t: Translate }): Values;
  checks: Check<NoInfer<State>>[];
  questions: Question<NoInfer<State>>[];
  tasks?: Task<NoInfer<State>, NoInfer<Result>>[];
  /** The pages whose figures a `Guest` may show, the default one first. */
  guests?: string[];
  /** The points that a reader may replace with their own, through the lesson's `edits` field. */
  points?(result: Result): PointSet | undefined;
  /** What else changes when they do: a start or a line that suits their scale. */
  suitPoints?(outcome: { state: State; result: Result }, engine: Engine): Partial<NoInfer<State>>;
  /** The names of `// snippet:` regions of the engine. */
  excerpts: string[];
  /** What the page offers as CSV. Its features and target are what a pasted point must give. */
  table(result: Result): Pick<NumericDataset, "columns"> & Partial<NumericDataset>;
}

export function defineLesson<State, Result, Later = never>(
  lesson: Lesson<State, Result, Later>,
): Lesson<State, Result, Later> {
  return lesson;
}

/** One language of a lesson. Blocks are HTML made at build time, with {{name}} still to fill. */
export interface LessonText {
  slug: string;
  language: string;
  title: string;
  /** The source of the code cell. */
  code: string;
  strings: Record<string, string>;
  blocks: Record<string, string>;
}

export type State = Record<string, unknown>;

export function defaults(lesson: Lesson): State {
  return Object.fromEntries(Object.entries(lesson.state).map(([name, f]) => [name, f.initial]));
}

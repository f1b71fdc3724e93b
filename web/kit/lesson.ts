import type { ComponentChildren } from "preact";
import type { Engine, NumericDataset } from "../api/index.ts";
import type { Field } from "./fields.ts";
import type { ControlOptions } from "./figure/control-options.ts";
import type { Measure } from "./measures.ts";
import type { PointSet } from "./point-set.ts";
import type { Quantities, Values } from "./quantities.ts";

export type State = Record<string, unknown>;

/** A string of the page's language, with each `{name}` filled in. A missing key is an error. */
export type Translate = (key: string, values?: Values) => string;

/** Work that cannot fit a frame yields often, and the kit advances it between frames. */
export type Slow<Result> = Generator<unknown, Result>;

/** Changes made from the engine's results, whose vectors have no length in their type. */
type Computed<S> = {
  [Name in keyof S]?: S[Name] extends readonly number[] ? readonly number[] : S[Name];
};

/**
 * A state of the figure, as changes to the defaults: the changes themselves, the name of one of the
 * lesson's `scenes`, a function of the result so far, or a list of these, applied in turn.
 */
export type Scene<S = State, Result = unknown> =
  Partial<S> | string | ((result: Result, engine: Engine) => Computed<S>) | Scene<S, Result>[];

export interface Check<State = object, Result = unknown> {
  /** What "show me" loads. */
  setup?: Scene<State, Result>;
  /** The claim's text shows each measure as {{name}}. `result` is the setup's, never the reader's. */
  measure(engine: Engine, result: Result): Record<string, Measure> | Slow<Record<string, Measure>>;
}

export interface Outcome<S = State, Result = unknown, Later = unknown> {
  state: S;
  result: Result;
  /** The latest value that `background` has yielded. */
  later: Later | undefined;
}

type Letter = "a" | "b" | "c" | "d";

export interface Question<State, Result = unknown, Later = unknown> {
  /** The figure before, and what answering changes on top of that. */
  setup?: Scene<State, Result>;
  change: Scene<State, Result>;
  answer: Letter;
  /** Whether each option comes true. The tests require that `answer` alone does. */
  derive(
    before: Outcome<State, Result, Later>,
    after: Outcome<State, Result, Later>,
    engine: Engine,
  ): Partial<Record<Letter, boolean>>;
}

/** A part of an exercise: a number to type, or a state to bring the figure into. */
export type Task<State, Result> =
  | {
      expected(engine: Engine): number;
      tolerance: number;
      /** What the page's own derivation gives. The tests require that the engine agrees. */
      stated: number;
    }
  | { solved(state: State, result: Result): boolean; solution: Scene<State, Result> };

export interface View<State, Result, Later = never> extends Outcome<State, Result, Later> {
  set(change: Partial<State>): void;
  t: Translate;
  /** An instructor has hidden the solution. Few views need to know: see `Solution`. */
  isConcealed: boolean;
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
  /** For {{name}} in the text, for readouts and for homework. Each has a label in the text. */
  quantities(outcome: Outcome<State, Result, Later> & { t: Translate }): Quantities;
  /** For `[a phrase](show:name)` in the text, for checks and questions, and for the projector. */
  scenes?: Record<string, Scene<NoInfer<State>, NoInfer<Result>>>;
  /** The chart, counted from 1, that a phone's dock shows for a scene. By default the first it changes. */
  sceneCharts?: Record<string, number>;
  checks: Check<NoInfer<State>, NoInfer<Result>>[];
  questions: Question<NoInfer<State>, NoInfer<Result>, NoInfer<Later>>[];
  tasks?: Task<NoInfer<State>, NoInfer<Result>>[];
  /** The pages whose figures a `Guest` may show. */
  guests?: string[];
  /** The points that a reader may replace with their own, through the lesson's `edits` field. */
  points?(result: Result): PointSet | undefined;
  /** What else changes when they do: a start or a line that suits their scale. */
  suitPoints?(outcome: { state: State; result: Result }, engine: Engine): Computed<NoInfer<State>>;
  /** The picture in the course map: charts, counted from 1, in a scene. By default the first. */
  thumbnail?: { charts?: number[]; scene?: Scene<NoInfer<State>, NoInfer<Result>> };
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

export function defaults(lesson: Lesson): State {
  return Object.fromEntries(Object.entries(lesson.state).map(([name, f]) => [name, f.initial]));
}

import type { Columns, Label, Note, Numbers } from "./data.ts";
import { requireObject } from "./error.ts";
import type { Kernel } from "./models.ts";
import type { Call } from "./module.ts";
import type { Surface } from "./problems.ts";
import type * as Rules from "./rules.ts";

export interface Prediction<Value = number, Score = number> {
  /** The mean or the class. A point left undecided gets -1, or null if the classes have names. */
  values: Value[];
  /** The linear predictor or decision value; a row of them for more than two classes. */
  scores: Score[];
  /** A row for each example, where the model gives probabilities. */
  probabilities: number[][] | null;
  /** The rows that `rows-dropped` and `unseen-level` list are null in the three lists above. */
  notes: Note[];
  /** With an `interval`; null at the rows that `not-estimable` lists. */
  lower?: number[];
  upper?: number[];
}

export interface PredictOptions {
  /** A level that the training rows lacked is refused, or its row is skipped with a note. */
  unseen?: "refuse" | "skip";
  /** Bounds for the mean at each row, or for a new observation there. */
  interval?: "mean" | "observation";
  level?: number;
}

export interface GridOptions {
  x: readonly [number, number];
  y: readonly [number, number];
  /** Points along each axis. */
  size?: number;
}

/** `values` holds the mean, or the class's position, or -1 where it is undecided. */
export interface Grid extends Surface {
  /** One layer for each score, and one for each class. */
  scores: Float64Array[];
  probabilities: Float64Array[];
}

export interface LocalFit {
  value: number;
  slopes: number[];
  /** They sum to 1. */
  weights: number[];
  /** (sum w)^2 / sum w^2. */
  effectiveSize: number;
}

type ScoreOf<R> = [R] extends [Rules.ScoresRule] ? number[] : number;

/**
 * Null at the rows where `marks` has NaN. It makes a new list: once one of the engine's own has
 * held a null, V8 boxes each number of all that come after.
 */
function withGaps<T>(list: T[], marks: unknown[]): (T | null)[] {
  if (!marks.includes(Number.NaN)) return list;
  const gapped = new Array<T | null>(list.length).fill(null);
  for (let row = 0; row < list.length; row++) {
    if (!Number.isNaN(marks[row])) gapped[row] = list[row];
  }
  return gapped;
}

/** The engine gives a class as its position, and fills a row that it left out with NaN. */
export function presented<P extends Prediction<unknown, unknown>>(
  made: P,
  classes: readonly Label[] | null | undefined,
): P {
  const { values, scores, probabilities, lower, upper } = made;
  return {
    ...made,
    values: classes ? values.map((k) => classes[k as number] ?? null) : withGaps(values, values),
    scores: scores && withGaps(scores, values),
    probabilities: probabilities && withGaps(probabilities, values),
    ...(lower && upper && { lower: withGaps(lower, lower), upper: withGaps(upper, upper) }),
  };
}

export function prediction(call: Call) {
  return {
    /** Applies a fit, with its own levels, bases and standardization, to any rows. */
    predict<R extends Rules.Rule, Value extends Label | null = number>(
      fit: Rules.Predictor<R>,
      columns: Columns,
      options: PredictOptions = {},
    ): Prediction<Value, ScoreOf<R>> {
      requireObject(options, "options");
      const made = call<Prediction<Value, ScoreOf<R>>>("predict", { ...options, fit, columns });
      return presented(made, fit.rule.kind === "mean" ? null : fit.classes);
    },

    /** Predicts on a square lattice, for a model of two numeric features. */
    grid: (fit: Rules.Predictor, options: GridOptions): Grid => call("grid", { ...options, fit }),

    /** The weights and the line behind one prediction of a local model. */
    localFit: (fit: Rules.Predictor<Rules.LocalRule>, query: Numbers): LocalFit =>
      call("localFit", { fit, query }),

    /** The linear log-odds of a two-class generative rule; null if they are not linear. */
    logOdds: (rule: Rules.GdaRule | Rules.NaiveBayesRule): number[] | null =>
      call("logOdds", { rule }),

    /** k(x, against) for each point x. */
    kernel: (kernel: Kernel, points: readonly Numbers[], against: Numbers): number[] =>
      call("kernel", { ...kernel, points, against }),
  };
}

import type { Columns, Label, Note, Numbers } from "./data.ts";
import { requireObject, requireOption } from "./error.ts";
import type { Family, Kernel } from "./models.ts";
import type { Call } from "./module.ts";
import { type NumericTable, numericTable } from "./numeric-table.ts";
import type { Surface } from "./problems.ts";
import type * as Rules from "./rules.ts";

export interface Prediction<Value = number, Score = number> {
  /** The mean or the class. A point left undecided gets -1, or null if the classes have names. */
  values: Value[];
  /** The linear predictor or decision value; a row of them for more than two classes. */
  scores: Score[];
  /** A row for each example, where the model gives probabilities. */
  probabilities: number[][] | null;
  /** With `rows-dropped`, the rows that it lists are null in the three lists above. */
  notes: Note[];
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

function ruleOptions(predictor: Rules.Predictor): object {
  requireObject(predictor, "fit");
  requireObject(predictor.rule, "rule");
  return { rule: predictor.rule, degree: predictor.degree, scaling: predictor.scaling };
}

/** Puts a null back at each row that was left out. */
function realigned<T>(values: T[], { kept, originalRows }: NumericTable): T[] {
  if (!kept) return values;
  const all = new Array(originalRows).fill(null);
  for (const [i, row] of kept.entries()) all[row] = values[i];
  return all;
}

/** Some links let a mean leave its family's range, away from the data that were fitted. */
function impossibleMeans(
  means: number[],
  family: Family | undefined,
  { kept }: NumericTable,
): Note[] {
  if (!family || family === "gaussian") return [];
  const most = family === "binomial" ? 1 : Infinity;
  const rows: number[] = [];
  for (const [i, mean] of means.entries()) if (mean < 0 || mean > most) rows.push(kept?.[i] ?? i);
  return rows.length > 0 ? [{ code: "mean-out-of-range", columns: [], rows }] : [];
}

export function prediction(call: Call) {
  return {
    /** Applies a fit, with its own indicators, powers and standardization, to any rows. */
    predict<R extends Rules.Rule, Value extends Label | null = number>(
      predictor: Rules.Predictor<R>,
      columns: Columns,
    ): Prediction<Value, ScoreOf<R>> {
      const options = ruleOptions(predictor);
      const { features, offset, classes, encoding = [] } = predictor;
      const table = numericTable({ columns, features, offset, encoding });
      const made = call<Prediction<number, ScoreOf<R>>>("predict", options, table);
      const isNamed = classes && predictor.rule.kind !== "mean";
      const values = isNamed ? made.values.map((k) => classes[k] ?? null) : made.values;
      return {
        values: realigned(values as Value[], table),
        scores: realigned(made.scores, table),
        probabilities: made.probabilities && realigned(made.probabilities, table),
        notes: [...table.notes, ...impossibleMeans(made.values, predictor.family, table)],
      };
    },

    /** Predicts on a square lattice, for a model of two numeric features. */
    grid(predictor: Rules.Predictor, options: GridOptions): Grid {
      const rule = ruleOptions(predictor);
      const isPlanar = predictor.features?.length === 2 && !predictor.encoding?.length;
      requireOption(isPlanar, "features", "a grid needs two numeric features");
      return call("grid", { ...options, ...rule });
    },

    /** The weights and the line behind one prediction of a local model. */
    localFit: (predictor: Rules.Predictor<Rules.LocalRule>, query: Numbers): LocalFit =>
      call("localFit", { ...ruleOptions(predictor), query }),

    /** The linear log-odds of a two-class generative rule; null if they are not linear. */
    logOdds: (rule: Rules.GdaRule | Rules.NaiveBayesRule): number[] | null =>
      call<{ coefficients: number[] | null }>("logOdds", { rule }).coefficients,

    /** k(x, against) for each point x. */
    kernel: (kernel: Kernel, points: readonly Numbers[], against: Numbers): number[] =>
      call<{ values: number[] }>("kernel", { ...kernel, points, against }).values,
  };
}

// The first model for a table, as a statistician would choose it.
import type { Engine } from "../api/index.ts";
import { isClassifier, modelOf, withEntry } from "./model-options.ts";
import { attempt } from "./problem.ts";
import { mainEffects, outlineOf, printed } from "./terms.ts";
import { type Candidate, type Plan, planOf } from "./work.ts";
import type { ColumnOverview, Overview } from "./worker/overview.ts";

/** An entry of the menu of models. It also names the string `reason.<entry>`. */
export function suggestedEntry({ type, levels, numbers }: ColumnOverview): string {
  if (levels?.length === 2) return "logistic";
  if (type === "text" || !numbers) return "softmax";
  // Scores and ratings are whole and may reach 0 too, but they lack a count's long right tail.
  const { isWhole, min, median = Infinity, mean = 0, max } = numbers;
  const isSkewed = mean > median - 0.5 && max - median > 2 * (median - min);
  return isWhole && min >= 0 && min <= 1 && median <= 10 && isSkewed ? "poisson" : "ols";
}

const MOST_LEVELS = 20;

/** A name, a constant or a column that is mostly missing makes a poor feature. */
function isUseful(column: ColumnOverview, rows: number): boolean {
  const { type, levels, isIdentifier, missing } = column;
  const distinct = levels?.length ?? Infinity;
  if (isIdentifier || distinct < 2 || missing > rows / 2) return false;
  return type === "number" || distinct <= Math.min(MOST_LEVELS, Math.max(2, rows / 2));
}

const LIKE_A_TARGET = /^(y|target|response|outcome|label|class)$/i;
/** Past this many cells, one held-out fifth is enough to score a model. */
const MOST_CROSS_VALIDATED = 500_000;

export function firstCandidate({ columns, rows }: Overview, wanted?: string): Candidate {
  const useful = columns.filter((column) => isUseful(column, rows));
  const target =
    columns.find(({ name }) => name === wanted) ??
    useful.find(({ name }) => LIKE_A_TARGET.test(name)) ??
    useful.findLast(({ unit }) => !unit) ??
    columns[0];
  const features = useful.filter((column) => column !== target).map(({ name }) => name);
  const names = columns.map(({ name }) => name);
  return {
    target: target.name,
    formula: printed(mainEffects(target.name, features), names),
    model: modelOf(suggestedEntry(target)),
    optimizer: { method: "exact" },
  };
}

/** By default it predicts the last useful column from the others. */
export function firstPlan(overview: Overview, wanted?: string): Plan {
  const { rows, columns } = overview;
  const isLarge = rows * columns.length > MOST_CROSS_VALIDATED && rows >= 5000;
  const validation = isLarge ? "holdout" : rows >= 20 ? "ten-folds" : "none";
  return planOf(firstCandidate(overview, wanted), validation);
}

/** Each target keeps its models, so a look at another loses nothing. */
export function retargeted(plan: Plan, overview: Overview, target: string): Plan {
  const isNew = !plan.candidates.some((candidate) => candidate.target === target);
  const added = isNew ? [firstCandidate(overview, target)] : [];
  return { ...plan, target, candidates: [...plan.candidates, ...added] };
}

/** Whether the table has every column that the plan names. */
export function suits(engine: Engine, plan: Plan, { columns }: Overview): boolean {
  const names = columns.map(({ name }) => name);
  const reads = ({ formula }: Candidate): boolean =>
    !attempt(() => outlineOf(engine, formula, names)).problem;
  return plan.candidates.every(reads) && plan.filters.every(({ column }) => names.includes(column));
}

/** After a column's change of type. Every model keeps its terms, and its kind if that still suits. */
export function retyped(engine: Engine, plan: Plan, overview: Overview, name: string): Plan {
  const column = overview.columns.find((other) => other.name === name) as ColumnOverview;
  const entry = suggestedEntry(column);
  function adapted(candidate: Candidate): Candidate {
    if (candidate.target !== name) return candidate;
    const isSuited = isClassifier(engine, candidate.model)
      ? column.levels !== null
      : column.type === "number";
    return isSuited ? candidate : withEntry(engine, candidate, entry);
  }
  return {
    ...plan,
    candidates: plan.candidates.map(adapted),
    filters: plan.filters.filter((filter) => filter.column !== name),
    typed: plan.typed.filter(([other]) => other !== name),
  };
}

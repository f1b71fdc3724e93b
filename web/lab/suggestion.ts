import type { Candidate, Plan } from "./work.ts";
import type { ColumnOverview, Overview } from "./worker/overview.ts";

/** A model for this kind of target. `reason` names a string `reason.<reason>`. */
export function suggestion(target: ColumnOverview): { reason: string; model: Candidate["model"] } {
  const { type, distinct, isWhole, least } = target;
  if (distinct === 2) return { reason: "binary", model: { kind: "glm", family: "binomial" } };
  if (type === "text")
    return { reason: "classes", model: { kind: "softmax", lambda: 1, standardize: true } };
  // Measurements are often whole numbers too, but seldom come near zero.
  if (isWhole && least >= 0 && least <= 1)
    return { reason: "counts", model: { kind: "glm", family: "poisson" } };
  return { reason: "real", model: { kind: "ols" } };
}

/** Text that differs on most rows, such as a name, makes a poor feature. */
function isUseful({ type, distinct }: ColumnOverview, rows: number): boolean {
  return distinct > 1 && (type === "number" || distinct <= Math.min(20, rows / 2));
}

/** By default it predicts the last useful column from the others. */
export function firstPlan({ columns, rows }: Overview, wanted?: string, chosen?: string[]): Plan {
  const useful = columns.filter((column) => isUseful(column, rows));
  const target = columns.find(({ name }) => name === wanted) ?? useful.at(-1) ?? columns[0];
  const features = (chosen ?? useful.map(({ name }) => name)).filter(
    (name) => name !== target.name,
  );
  return {
    target: target.name,
    validation: rows >= 20 ? "holdout" : "none",
    candidates: [{ features, model: suggestion(target).model, optimizer: { method: "exact" } }],
  };
}

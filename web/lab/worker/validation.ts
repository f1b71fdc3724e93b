import type { Columns, Engine, Label } from "../../api/index.ts";
import { type Candidate, isClassifier, type Plan, usedColumns } from "../work.ts";
import { pick } from "./rows.ts";
import { type AnyFit, train } from "./training.ts";

const FOLDS = 5;

/** Predictions beside what was observed. Classes are positions in the fit's list. */
export interface Scored {
  actual: number[];
  predicted: number[];
  /** Of the second of two classes, where the model gives it. */
  chances: number[] | null;
}

/** A binomial model with a numeric target of 0 and 1 has classes, though it names none. */
export function classesOf(
  fit: AnyFit,
  { model }: Candidate,
  targets: Columns[string],
): readonly Label[] | null {
  const isBinary = isClassifier(model) && (targets as unknown[]).every((y) => y === 0 || y === 1);
  return fit.classes ?? (isBinary ? [0, 1] : null);
}

export function score(
  engine: Engine,
  fit: AnyFit,
  columns: Columns,
  target: string,
  classes: readonly Label[] | null,
): Scored {
  const { values, probabilities } = engine.predict(fit, columns);
  if (!classes)
    return { actual: Array.from(columns[target] as number[]), predicted: values, chances: null };
  const positions = new Map<unknown, number>(classes.map((label, k) => [label, k]));
  const position = (label: unknown): number => positions.get(label) ?? -1;
  return {
    actual: Array.from(columns[target], position),
    predicted: values.map(fit.rule.kind === "mean" ? (chance) => Number(chance >= 0.5) : position),
    chances: probabilities?.[0].length === 2 ? probabilities.map((row) => row[1]) : null,
  };
}

export interface Trial {
  plan: Plan;
  candidate: Candidate;
  columns: Columns;
  /** The complete ones. */
  rows: number[];
  classes: readonly Label[] | null;
}

/**
 * Predictions for rows that their fit never saw: one fifth of them, or each fifth in turn. A row's
 * fifth depends only on its place in the table, so all candidates are tested on the same rows.
 */
export function* validate(
  engine: Engine,
  { plan, candidate, columns, rows, classes }: Trial,
): Generator<void, Scored> {
  const { target } = plan;
  const names = usedColumns(target, candidate);
  const order = engine.shuffle(columns[target].length);
  const parts: Scored[] = [];
  for (let fold = 0; fold < (plan.validation === "folds" ? FOLDS : 1); fold++) {
    yield;
    const unseen = rows.filter((row) => order[row] % FOLDS === fold);
    if (unseen.length === 0) continue;
    const seen = pick(
      columns,
      names,
      rows.filter((row) => order[row] % FOLDS !== fold),
    );
    const { fit } = train(
      engine,
      { columns: seen, target, features: candidate.features },
      candidate,
    );
    parts.push(score(engine, fit, pick(columns, names, unseen), target, classes));
  }
  return {
    actual: parts.flatMap(({ actual }) => actual),
    predicted: parts.flatMap(({ predicted }) => predicted),
    chances: parts.every(({ chances }) => chances)
      ? parts.flatMap(({ chances }) => chances ?? [])
      : null,
  };
}

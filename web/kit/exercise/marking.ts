import type { Case } from "./cases.ts";
import { slipCode } from "./code.ts";
import type { Exercise } from "./exercise.ts";
import type { Outcome } from "./runtime.ts";

/** The notebooks use the same. */
export const TOLERANCE = { relative: 1e-6, absolute: 1e-9 };

export interface Verdict {
  isPass: boolean;
  /** How many inputs there are, and how many got the right answer. */
  count: number;
  passed: number;
  /** The smallest input that fails; after a pass, the smallest of all. */
  shown: Case;
  outcome: Outcome;
  /** The name of one of the exercise's slips, or of a shared one. */
  slip?: string;
}

/** Runs some code on each case in turn. It may end early, at a case that it could not finish. */
export type Attempt = (code: string, cases: Case[]) => Promise<Outcome[]>;

/** What is not finite agrees only with what is not finite. */
export function agree(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, i) => agree(entry, b[i]));
  }
  if (typeof a !== "number" || typeof b !== "number") return false;
  if (!Number.isFinite(a) || !Number.isFinite(b)) return Number.isFinite(a) === Number.isFinite(b);
  return Math.abs(a - b) <= TOLERANCE.absolute + TOLERANCE.relative * Math.abs(b);
}

function isRight({ expected }: Case, { value, altered, problem }: Outcome): boolean {
  return !problem && altered === undefined && agree(value, expected);
}

function mapped(value: unknown, change: (entry: number) => number): unknown {
  if (Array.isArray(value)) return value.map((entry) => mapped(entry, change));
  return typeof value === "number" ? change(value) : value;
}

const isFiniteThroughout = (value: unknown): boolean => [value].flat(4).every(Number.isFinite);

/** The exercise's slip that gives the same answers: on every input, or else on the ordinary ones. */
async function matchingSlip(
  exercise: Exercise,
  cases: Case[],
  outcomes: Outcome[],
  failing: number,
  attempt: Attempt,
): Promise<string | undefined> {
  const names = Object.keys(exercise.slips);
  const runs = await Promise.all(names.map((name) => attempt(slipCode(exercise, name), cases)));
  const matchOn = (counts: (one: Case, i: number) => boolean): string | undefined =>
    names.find((_, k) =>
      cases.every((one, i) => !counts(one, i) || agree(outcomes[i]?.value, runs[k][i]?.value)),
    );
  return matchOn(() => true) ?? matchOn(({ isEdge }, i) => !isEdge || i === failing);
}

/** What can be told from the answers alone. */
function evidentSlip(exercise: Exercise, cases: Case[], outcomes: Outcome[], failing: number) {
  const { value, altered } = outcomes[failing];
  const { expected, isEdge } = cases[failing];
  if (altered !== undefined) return "inPlace";
  const blank = (of: unknown): unknown => mapped(of, () => 0);
  if (!agree(blank(value), blank(expected))) return "shape";
  const negated = (of: unknown): unknown => mapped(of, (entry) => -entry);
  if (cases.every((one, i) => agree(outcomes[i]?.value, negated(one.expected)))) return "sign";
  if (isFiniteThroughout(value)) return undefined;
  const isSoundElsewhere = cases.every(
    (one, i) => one.isEdge || isFiniteThroughout(outcomes[i]?.value),
  );
  return isEdge && isSoundElsewhere && "overflow" in exercise.slips ? "overflow" : "notFinite";
}

/** Compares the `outcomes` of the reader's code with the engine's answers. */
export async function mark(
  exercise: Exercise,
  cases: Case[],
  outcomes: Outcome[],
  attempt: Attempt,
): Promise<Verdict> {
  const rights = outcomes.map((outcome, i) => isRight(cases[i], outcome));
  const failing = rights.indexOf(false);
  const [shown, outcome] = [cases[Math.max(failing, 0)], outcomes[Math.max(failing, 0)]];
  const passed = rights.filter(Boolean).length;
  const verdict = { isPass: failing < 0, count: cases.length, passed, shown, outcome };
  if (verdict.isPass || outcome.problem) return verdict;
  if (outcome.value === "undefined") {
    return { ...verdict, slip: outcome.altered === undefined ? "nothing" : "inPlace" };
  }
  if (agree(outcome.value, shown.expected)) return { ...verdict, slip: "inPlace" };
  const slip = await matchingSlip(exercise, cases, outcomes, failing, attempt);
  return { ...verdict, slip: slip ?? evidentSlip(exercise, cases, outcomes, failing) };
}

import { parseAnswer } from "../../kit/host.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Attempt, Key, Response, Step } from "./format.ts";

export interface Judgement {
  /** "open" is for a person to judge: free text, or an answer with nothing to compare it to. */
  verdict: "right" | "wrong" | "blank" | "open";
  /** The right number, or the goal's target, on this student's sample. */
  target?: number;
  /** The goal's quantity in the student's figure. */
  reached?: number;
}

/** Whether the key says enough to tell right from wrong. */
export function isKeyed({ question, key }: Step): boolean {
  if (!key) return false;
  if (question.kind === "choice") return question.options.some(({ id }) => id === key.option);
  if (question.kind === "goal") return key.quantity !== null && key.target !== null;
  return question.kind === "number" && key.target !== null;
}

/** How far a value is on the wrong side of its target. */
export function excessOver(value: number, target: number, relation: string): number {
  return { atMost: value - target, atLeast: target - value }[relation] ?? Math.abs(value - target);
}

export function isWithin(value: number, target: number, key: Key, relation = "near"): boolean {
  const allowed = key.isPercent ? (Math.abs(target) * key.tolerance) / 100 : key.tolerance;
  // The slack lets 0.4 count as within 0.1 of 0.3, as it is on paper.
  const slack = 1e-9 * allowed + 1e-12 * Math.abs(target);
  return excessOver(value, target, relation) <= allowed + slack;
}

/** A quantity is taken from the figure as the student found it, so no move of theirs shifts it. */
export function targetOf(
  { target }: Key,
  arrangement: Arrangement,
  seed: number | null,
): number | undefined {
  if (typeof target !== "string") return target ?? undefined;
  return arrangement.measure(arrangement.start(seed))?.[target];
}

function judgeGoal(
  key: Key,
  arrangement: Arrangement,
  seed: number | null,
  { state }: Response,
): Judgement {
  const target = targetOf(key, arrangement, seed);
  const figure = arrangement.resume(seed, state);
  const reached = arrangement.measure(figure)?.[key.quantity ?? ""];
  const isMet = reached !== undefined && isWithin(reached, target ?? Number.NaN, key, key.relation);
  if (isMet) return { verdict: "right", target, reached };
  if (state === null) return { verdict: "blank", target, reached };
  return { verdict: target === undefined ? "open" : "wrong", target, reached };
}

/** Judges a response on the sample of `seed`. */
export function judge(
  step: Step,
  arrangement: Arrangement,
  seed: number | null,
  response: Response,
): Judgement {
  const { kind } = step.question;
  const key = isKeyed(step) ? step.key : undefined;
  const { answer, state } = response;
  if (kind === "goal") {
    if (key) return judgeGoal(key, arrangement, seed, response);
    return { verdict: state === null ? "blank" : "open" };
  }
  const target = key && kind === "number" ? targetOf(key, arrangement, seed) : undefined;
  if (answer.trim() === "") return { verdict: "blank", target };
  if (key && kind === "choice") return { verdict: answer === key.option ? "right" : "wrong" };
  if (!key || target === undefined) return { verdict: "open" };
  return { verdict: isWithin(parseAnswer(answer), target, key) ? "right" : "wrong", target };
}

/** The response that counts: what the student had before seeing the solution. */
export function unaided(attempt: Attempt): Response {
  return attempt.unaided ?? attempt;
}

/** Whether what the question asks for was changed once the solution was in view. */
export function isAided({ question }: Step, attempt: Attempt): boolean {
  const part = ({ state, answer }: Response): string =>
    question.kind === "goal" ? JSON.stringify(state) : answer;
  return part(unaided(attempt)) !== part(attempt);
}

/** The attempt after a change. The first response to meet a revealed solution is kept for good. */
export function amended(attempt: Attempt, change: Partial<Attempt>): Attempt {
  const next = { ...attempt, ...change };
  const { state, answer } = unaided(attempt);
  return next.revealed ? { ...next, unaided: { state, answer } } : next;
}

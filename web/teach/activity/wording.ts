// A key and a response in words, for the player, the marking page and the feedback pages.
import type { Translate } from "../../kit/index.ts";
import { format } from "../../marks/index.ts";
import type { Subject } from "./fields.ts";
import type { Key, Step } from "./format.ts";
import { isKeyed, type Judgement } from "./judge.ts";

const DIGITS = 5;

function labelOf({ text }: Subject, name: string | null): string {
  return text.strings[`quantity.${name}`] ?? name;
}

function targetInWords(key: Key, target: number | undefined, t: Translate): string {
  const value = typeof key.target === "number" ? String(key.target) : format(target, DIGITS);
  if (key.tolerance === 0) return value;
  return t("giveOrTake", { value, tolerance: `${key.tolerance}${key.isPercent ? "%" : ""}` });
}

/** The right answer on this sample, or nothing. An option is Markdown; the rest is plain text. */
export function expectedOf(step: Step, subject: Subject, judged: Judgement, t: Translate): string {
  const { question, key } = step;
  if (!key || !isKeyed(step)) return "";
  if (question.kind === "choice") return optionText(step, key.option);
  if (judged.target === undefined) return "";
  const target = targetInWords(key, judged.target, t);
  if (question.kind === "number") return target;
  return t(`goal.${key.relation}`, { quantity: labelOf(subject, key.quantity), target });
}

export function optionText({ question }: Step, id: string | null): string {
  return question.options.find((option) => option.id === id)?.text ?? "";
}

/** Where the student's figure brought the goal's quantity. */
export function reachedOf(step: Step, subject: Subject, { reached }: Judgement): string {
  const name = step.key?.quantity;
  return name ? `${labelOf(subject, name)} = ${format(reached, DIGITS)}` : "";
}

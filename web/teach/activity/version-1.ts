// Format 1: practice only, with plain prompts, and steps and options known by their positions.
import * as v from "valibot";
import { type Activity, BLANK_KEY, type Step, type Work } from "./format.ts";

const State = v.record(v.string(), v.unknown());

const OldQuestion = v.object({
  kind: v.picklist(["none", "text", "choice", "number"]),
  options: v.optional(v.array(v.string()), []),
  answer: v.optional(v.nullable(v.number()), null),
  tolerance: v.optional(v.number(), BLANK_KEY.tolerance),
});

const OldStep = v.looseObject({ prompt: v.string(), question: OldQuestion });
const OldWork = v.array(
  v.object({ state: v.nullable(State), answer: v.string(), revealed: v.boolean() }),
);
const OldActivity = v.object({
  version: v.literal(1),
  title: v.string(),
  steps: v.array(OldStep),
  work: v.optional(OldWork),
});

/** Markdown that shows as this very text. */
function asMarkdown(text: string): string {
  return text
    .replace(/[\\`*_[$<&~|]/g, "\\$&")
    .replace(/^[ \t]+/gm, (indent) => "\u00a0".repeat(indent.length))
    .replace(/^[#>+=-]/gm, "\\$&")
    .replace(/^(\d+)([.)])(?=\s|$)/gm, "$1\\$2");
}

function upgradedStep(step: v.InferOutput<typeof OldStep>, position: number): Partial<Step> {
  const { kind, options, answer, tolerance } = step.question;
  const option = kind === "choice" && answer !== null && answer in options ? String(answer) : null;
  return {
    ...step,
    id: String(position),
    freed: [],
    prompt: asMarkdown(step.prompt),
    question: {
      kind,
      options: options.map((text, i) => ({ id: String(i), text: asMarkdown(text) })),
      points: 1,
    },
    key: { ...BLANK_KEY, option, target: kind === "number" ? answer : null, tolerance },
  };
}

/** Throws unless `given` is the work of format 1. */
export function upgradedWork(given: unknown): Work {
  return Object.fromEntries(v.parse(OldWork, given).entries());
}

/** Yet to be checked as format 2. Its id is the name under which format 1 stored its work. */
export function upgraded(given: unknown, code: string): Record<keyof Activity, unknown> {
  const { title, steps, work } = v.parse(OldActivity, given);
  return {
    version: 2,
    id: `${code.length}:${code.slice(-24)}`,
    purpose: "practice",
    title,
    steps: steps.map(upgradedStep),
    work: work && upgradedWork(work),
    student: undefined,
    time: undefined,
  };
}

import {
  type Activity,
  BLANK_KEY,
  type Key,
  newId,
  type Question,
  type Step,
} from "../activity/format.ts";

type Words = Record<"en" | "zh", string>;

interface Problem extends Partial<Pick<Step, "state" | "locked" | "hidden" | "conceal">> {
  lesson: string;
  kind: Question["kind"];
  prompt: Words;
  /** Anyone can read this source, so no right answer is a fixed number or a choice. */
  key?: Partial<Key>;
  explanation?: Words;
}

export type Ready = (language: string) => Activity;

/** Each instructor's copy has an id of its own, and so draws other samples. */
export function ready(title: Words, problems: Problem[]): Ready {
  return (language) => {
    const say = (words?: Words): string => words?.[language as keyof Words] ?? "";
    const steps = problems.map(
      ({ kind, prompt, key, explanation, ...figure }): Step => ({
        ...{ id: newId(), state: {}, hidden: [], locked: [], freed: [], conceal: "optimum" },
        ...figure,
        prompt: say(prompt),
        question: { kind, options: [], points: 2 },
        key: { ...BLANK_KEY, ...key, explanation: say(explanation) },
      }),
    );
    return { version: 2, id: newId(), purpose: "marks", title: say(title), steps };
  };
}

export function percent(tolerance: number): Partial<Key> {
  return { tolerance, isPercent: true };
}

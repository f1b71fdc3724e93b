// A student's work and place, filed under the activity's id.
import * as v from "valibot";
import { asJson, recall, type SavedWork, useSavedWork } from "../../kit/host.ts";
import { type Activity, attemptAt, type Step, Work } from "../activity/format.ts";
import { upgradedWork } from "../activity/version-1.ts";

export interface Progress {
  work: SavedWork<Work>;
  /** The position of the step in view. */
  place: SavedWork<number>;
}

function workOfFormat1(name: string): Work {
  try {
    return upgradedWork(JSON.parse(recall(`work:${name}`) ?? "[]"));
  } catch {
    return {};
  }
}

/** With a null name nothing is stored, as in a preview or a replay. */
export function useProgress(name: string | null, given?: Work): Progress {
  const work = useSavedWork({
    key: name && `answers:${name}`,
    initial: given ?? (name ? workOfFormat1(name) : {}),
    spelling: asJson(Work),
  });
  const place = useSavedWork({
    key: name && `place:${name}`,
    initial: 0,
    spelling: asJson(v.pipe(v.number(), v.integer(), v.minValue(0))),
    perTab: true,
  });
  return { work, place };
}

export function isAnswered(step: Step, work: Work): boolean {
  const { kind } = step.question;
  const { state, answer } = attemptAt(work, step);
  return kind === "none" || (kind === "goal" ? state !== null : answer.trim() !== "");
}

export function hasWork(work: Work): boolean {
  return Object.values(work).some(({ state, answer, revealed }) => state || answer || revealed);
}

/** The numbers of the steps that still need an answer. */
export function unanswered({ steps }: Activity, work: Work): number[] {
  return steps.flatMap((step, i) => (isAnswered(step, work) ? [] : i + 1));
}

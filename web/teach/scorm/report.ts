// What a practice activity tells the course platform.
import * as v from "valibot";
import type { Arrange } from "../activity/arrangement.ts";
import { pack, unpack } from "../activity/code.ts";
import { type Activity, attemptAt, pointsOf, rounded, Work } from "../activity/format.ts";
import { isKeyed, judge, unaided } from "../activity/judge.ts";
import { isAnswered } from "../doing/progress.ts";

/** All that SCORM 1.2 promises to keep. */
const MOST_CHARACTERS = 4096;

/** Out of 100, over the questions that have a right answer; null if none has. */
export function scoreOf(activity: Activity, work: Work, arrange: Arrange): number | null {
  let [earned, possible] = [0, 0];
  for (const step of activity.steps.filter(isKeyed)) {
    const response = unaided(attemptAt(work, step));
    const { verdict } = judge(step, arrange(activity, step), null, response);
    possible += pointsOf(step);
    if (verdict === "right") earned += pointsOf(step);
  }
  return possible > 0 ? rounded((100 * earned) / possible) : null;
}

/** Every question is answered or given up, and the last step has been reached. */
export function isComplete({ steps }: Activity, work: Work, position: number): boolean {
  const isDone = steps.every((step) => isAnswered(step, work) || attemptAt(work, step).revealed);
  return isDone && (position >= steps.length - 1 || steps.at(-1)?.question.kind !== "none");
}

/** The work, less what does not fit: first the figures that are not answers, then free text. */
export async function suspended(
  { steps }: Activity,
  work: Work,
): Promise<{ data: string; isWhole: boolean }> {
  const less = (dropsText: boolean): Work => {
    const entries = steps.map((step) => {
      const { kind } = step.question;
      const trimmed = <R extends { state: unknown; answer: string }>(response: R): R => ({
        ...response,
        state: kind === "goal" ? response.state : null,
        answer: dropsText && kind === "text" ? "" : response.answer,
      });
      const attempt = attemptAt(work, step);
      return [
        step.id,
        { ...trimmed(attempt), unaided: attempt.unaided && trimmed(attempt.unaided) },
      ];
    });
    return Object.fromEntries(entries);
  };
  for (const kept of [work, less(false), less(true)]) {
    const data = await pack(kept);
    if (data && data.length <= MOST_CHARACTERS) return { data, isWhole: kept === work };
  }
  return { data: "", isWhole: false };
}

export async function resumed(data: string): Promise<Work> {
  const work = v.safeParse(Work, await unpack(data));
  return work.success ? work.output : {};
}

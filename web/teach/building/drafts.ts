import * as v from "valibot";
import { asJson, type Keeping, recall, SavedWork, storedKeys } from "../../kit/host.ts";
import { fromJson } from "../activity/code.ts";
import { Activity, BLANK_KEY, newId, type Step, withoutWork } from "../activity/format.ts";
import { fingerprint } from "../activity/student.ts";

const PREFIX = "draft:";

/** The builder and the marking page share it, so a key corrected in either is corrected in both. */
export function draftKeeping(id: string): Keeping<Activity | null> {
  return { key: PREFIX + id, initial: null, spelling: asJson(v.nullable(Activity)) };
}

export function storedDrafts(): Activity[] {
  const drafts = storedKeys(PREFIX).flatMap((key) => fromJson(Activity, recall(key) ?? "") ?? []);
  return drafts.sort((a, b) => a.title.localeCompare(b.title, undefined, { numeric: true }));
}

/** Fingerprints of the versions that were saved as a private file here, or opened from one. */
function filedVersions({ id }: Activity): SavedWork<number[]> {
  return new SavedWork({ key: `filed:${id}`, initial: [], spelling: asJson(v.array(v.number())) });
}

/** Parsing puts the fields in one order, whether they come from the builder or from a file. */
function versionOf(activity: Activity): number {
  return fingerprint(v.parse(Activity, withoutWork(activity)));
}

export function noteFiled(activity: Activity): void {
  filedVersions(activity).update((known) => [...new Set([...known, versionOf(activity)])]);
}

/** Whether the draft has been changed since it was this file. */
export function supersedes(draft: Activity, file: Activity): boolean {
  const version = versionOf(file);
  return versionOf(draft) !== version && filedVersions(file).value.includes(version);
}

/** For marks, a step starts with its solution hidden. */
export function blankStep(lesson: string, purpose: Activity["purpose"]): Step {
  return {
    id: newId(),
    lesson,
    state: {},
    hidden: [],
    locked: [],
    freed: [],
    conceal: purpose === "marks" ? "optimum" : "nothing",
    prompt: "",
    question: { kind: "none", options: [], points: 1 },
    key: BLANK_KEY,
  };
}

export function blankActivity(id: string): Activity {
  const steps = [blankStep("least-squares", "practice")];
  return { version: 2, id, purpose: "practice", title: "", steps };
}

export function withPurpose(activity: Activity, purpose: Activity["purpose"]): Activity {
  const concealed = (step: Step): Step => {
    const isAsked = purpose === "marks" && step.conceal === "nothing";
    return isAsked ? { ...step, conceal: "optimum" } : step;
  };
  return { ...activity, purpose, steps: activity.steps.map(concealed) };
}

/** What was reopened, ready to edit. The students' copy of an assignment gets an empty key. */
export function asDraft(activity: Activity): Activity {
  const steps = activity.steps.map((step) => ({ key: BLANK_KEY, ...step }));
  return { ...withoutWork(activity), steps };
}

/** Changes one step of the latest draft. Changes under one `gesture` are one step of undo. */
export type EditStep = (change: (step: Step) => Step, gesture?: unknown) => void;

export function withStep(activity: Activity, id: string, change: (step: Step) => Step): Activity {
  const steps = activity.steps.map((step) => (step.id === id ? change(step) : step));
  return { ...activity, steps };
}

// Every mark is worked out afresh from the key, the student's id and what they did.
import * as v from "valibot";
import { parseAnswer } from "../../kit/host.ts";
import type { Arrange } from "../activity/arrangement.ts";
import {
  type Activity,
  attemptAt,
  pointsOf,
  type Response,
  rounded,
  type Step,
} from "../activity/format.ts";
import { type Judgement, judge } from "../activity/judge.ts";
import { fingerprint, plainId, plainName, seedOf } from "../activity/student.ts";
import { figureOf, type HandIn, nameOf } from "./intake.ts";

const ByHand = v.object({ points: v.nullable(v.number()), comment: v.string() });

/** What the instructor has decided. It is kept apart from the key, so it outlasts a correction. */
export const Decisions = v.object({
  /** By a mark's `slot`. */
  marks: v.record(v.string(), ByHand),
  /** The names of the hand-ins that were chosen to count, the latest choice last. */
  chosen: v.array(v.string()),
});

export type ByHand = v.InferOutput<typeof ByHand>;
export type Decisions = v.InferOutput<typeof Decisions>;

export const NO_DECISIONS: Decisions = { marks: {}, chosen: [] };

export interface Mark extends Judgement {
  step: Step;
  /** The step's number, from 1. */
  number: number;
  response: Response;
  /** Null while it waits for a person. */
  points: number | null;
  byHand: ByHand;
  /** Names this answer by this student, so a mark by hand never passes to a different answer. */
  slot: string;
}

export type Flag = "contested" | "sharedId" | "twice" | "twoIds" | "altered" | "older" | "unread";

export interface Result {
  /** In its one spelling. */
  id: string;
  name: string;
  /** The one that counts, and all under this id, the earliest first. */
  handIn: HandIn;
  handIns: HandIn[];
  /** Whether the instructor chose it. */
  isChosen: boolean;
  marks: Mark[];
  /** Of the marks made so far. Null until the instructor says whose hand-in counts. */
  total: number | null;
  /** How many marks wait for a person. */
  waiting: number;
  flags: Flag[];
}

export interface Marking {
  assignment: Activity;
  handIns: HandIn[];
  decisions: Decisions;
  arrange: Arrange;
}

export function questionsOf({ steps }: Activity): { step: Step; number: number }[] {
  return steps.flatMap((step, i) => (step.question.kind === "none" ? [] : { step, number: i + 1 }));
}

function marksOf({ student, work }: HandIn, { assignment, decisions, arrange }: Marking): Mark[] {
  const seed = seedOf(assignment, student);
  return questionsOf(assignment).map(({ step, number }) => {
    const response = attemptAt(work, step);
    const judged = judge(step, arrange(assignment, step), seed, response);
    const given = step.question.kind === "goal" ? response.state : response.answer.trim();
    const slot = `${step.id} ${plainId(student.id)} ${fingerprint(given)}`;
    const byHand = decisions.marks[slot] ?? { points: null, comment: "" };
    const most = pointsOf(step);
    const earned = { right: most, wrong: 0, blank: 0, open: most > 0 ? null : 0 }[judged.verdict];
    const points = byHand.points === null ? earned : Math.min(Math.max(byHand.points, 0), most);
    return { ...judged, step, number, response, points, byHand, slot };
  });
}

function distinct<T>(values: T[]): number {
  return new Set(values).size;
}

/** Whether these came from more than one person, by their accounts or else by their names. */
function areSeveralPeople(handIns: HandIn[]): boolean {
  const accounts = handIns.flatMap(({ account }) => account ?? []);
  if (distinct(accounts) > 1) return true;
  const names = handIns.map(({ student }) => plainName(student.name));
  return accounts.length < handIns.length && distinct(names) > 1;
}

function markStudent(id: string, given: HandIn[], marking: Marking, twoIds: boolean): Result {
  const { assignment, decisions, arrange } = marking;
  const handIns = given.toSorted((a, b) => Number(a.time > b.time) - Number(a.time < b.time));
  const choice = decisions.chosen.findLast((name) => handIns.some((one) => nameOf(one) === name));
  const chosen = handIns.find((one) => nameOf(one) === choice);
  const isShared = areSeveralPeople(handIns);
  // Under a shared id the latest may be a stranger's, so only a person can say which counts.
  const handIn = chosen ?? handIns[isShared ? 0 : handIns.length - 1];
  const isContested = isShared && !chosen && distinct(handIns.map((h) => fingerprint(h.work))) > 1;
  const marks = marksOf(handIn, marking);
  const isOlder = (step: Step): boolean => handIn.figures[step.id] !== figureOf(step);
  const isAllowed = (step: Step): boolean =>
    arrange(assignment, step).couldMake(attemptAt(handIn.work, step).state);
  const flags: Record<Flag, boolean> = {
    contested: isContested,
    sharedId: isShared && !isContested,
    twice: handIns.length > 1 && !isShared,
    twoIds,
    // An earlier version of a figure may have allowed what this one does not.
    altered: assignment.steps.some((step) => !isOlder(step) && !isAllowed(step)),
    older: marks.some(({ step }) => isOlder(step)),
    unread: marks.some(({ step, verdict, response }) => {
      const isNumber = step.question.kind === "number";
      return isNumber && verdict === "wrong" && Number.isNaN(parseAnswer(response.answer));
    }),
  };
  const names = isShared && !chosen ? handIns : [handIn];
  return {
    id,
    name: [...new Set(names.map(({ student }) => student.name.trim()))].join(" / "),
    handIn,
    handIns,
    isChosen: chosen !== undefined,
    marks,
    total: isContested ? null : rounded(marks.reduce((sum, { points }) => sum + (points ?? 0), 0)),
    waiting: marks.filter(({ points }) => points === null).length,
    flags: (Object.keys(flags) as Flag[]).filter((flag) => flags[flag]),
  };
}

export function grouped<T>(items: T[], nameFor: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const name = nameFor(item);
    groups.set(name, [...(groups.get(name) ?? []), item]);
  }
  return groups;
}

const BY_ID = new Intl.Collator("en", { numeric: true });

/** One result for each id, in order. A page can draw itself between two of them. */
export function* markClass(marking: Marking): Generator<Result> {
  const idOf = ({ student }: HandIn): string => plainId(student.id);
  const byAccount = grouped(marking.handIns, ({ account }) => account ?? "");
  const usedTwoIds = ({ account }: HandIn): boolean =>
    account !== null && distinct(byAccount.get(account)?.map(idOf) ?? []) > 1;
  const students = [...grouped(marking.handIns, idOf)].sort(([a], [b]) => BY_ID.compare(a, b));
  for (const [id, handIns] of students) {
    yield markStudent(id, handIns, marking, handIns.some(usedTwoIds));
  }
}

export interface Difficulty {
  /** The share of the points that the class earned, over the marks made; null before any. */
  share: number | null;
  /** How many earned less than all the points, and how many of those gave no answer. */
  missed: number;
  blank: number;
  waiting: number;
}

export function difficultyOf(step: Step, results: Result[]): Difficulty {
  const counted = results.filter(({ total }) => total !== null);
  const marks = counted.flatMap(({ marks }) => marks.filter((mark) => mark.step.id === step.id));
  const made = marks.filter(({ points }) => points !== null);
  const missed = made.filter(({ points }) => Number(points) < pointsOf(step));
  const possible = made.length * pointsOf(step);
  return {
    share:
      possible > 0 ? made.reduce((sum, { points }) => sum + Number(points), 0) / possible : null,
    missed: missed.length,
    blank: missed.filter(({ verdict }) => verdict === "blank").length,
    waiting: marks.length - made.length,
  };
}

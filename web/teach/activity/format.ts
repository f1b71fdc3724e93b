// Format 2. One shape serves a draft, a private file, the students' copy and a hand-in.
import * as v from "valibot";
import { SLUGS } from "../../lessons/outline.ts";

export const MOST_STEPS = 50;
export const MOST_OPTIONS = 20;
export const MOST_POINTS = 1000;
export const LONGEST_NAME = 100;

export const CONCEALMENTS = ["nothing", "optimum", "results"] as const;
export const RELATIONS = ["near", "atMost", "atLeast"] as const;

/** Work is filed under ids, so no rewording or reordering can orphan it. */
const Id = v.pipe(v.string(), v.regex(/^[a-z\d][\w:-]{0,39}$/i));
/** Each lesson checks its own state when the step opens. */
const LessonState = v.record(v.string(), v.unknown());
const Names = v.array(v.string());
const Finite = v.pipe(v.number(), v.finite());

const Question = v.object({
  kind: v.picklist(["none", "choice", "number", "goal", "text"]),
  options: v.pipe(v.array(v.object({ id: Id, text: v.string() })), v.maxLength(MOST_OPTIONS)),
  points: v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_POINTS)),
});

/** All that tells a right answer from a wrong one. */
const Key = v.object({
  /** The id of a choice's right option. */
  option: v.nullable(Id),
  /** A number, or the name of a quantity of the figure as the student finds it. */
  target: v.nullable(v.union([Finite, v.string()])),
  tolerance: v.pipe(Finite, v.minValue(0)),
  /** Whether the tolerance is a percentage of the target. */
  isPercent: v.boolean(),
  /** For a goal: the quantity that the student's figure must bring to the target, and how. */
  quantity: v.nullable(v.string()),
  relation: v.picklist(RELATIONS),
  explanation: v.string(),
});

const Step = v.object({
  id: Id,
  lesson: v.picklist(SLUGS),
  state: LessonState,
  hidden: Names,
  locked: Names,
  /** Fields that change the data, which the instructor has chosen to leave free all the same. */
  freed: Names,
  conceal: v.picklist(CONCEALMENTS),
  /** Markdown. */
  prompt: v.string(),
  question: Question,
  /** Absent from the students' copy of an assignment. */
  key: v.optional(Key),
});

/** A null state is the instructor's. An answer is as typed, or the id of the chosen option. */
const Response = v.object({ state: v.nullable(LessonState), answer: v.string() });

/** What a student did at one step. */
export const Attempt = v.object({
  ...Response.entries,
  revealed: v.boolean(),
  /** The response when the solution was revealed, which is the one that counts. */
  unaided: v.optional(Response),
});

export const Work = v.record(Id, Attempt);

const Typed = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
export const Student = v.object({ name: Typed, id: Typed });

export const Activity = v.object({
  version: v.literal(2),
  id: Id,
  purpose: v.picklist(["practice", "marks"]),
  title: v.string(),
  steps: v.pipe(
    v.array(Step),
    v.minLength(1),
    v.maxLength(MOST_STEPS),
    v.check((steps) => new Set(steps.map(({ id }) => id)).size === steps.length),
  ),
  /** These are present once it has been handed in; the time is by the student's clock. */
  work: v.optional(Work),
  student: v.optional(Student),
  time: v.optional(v.pipe(v.string(), v.isoTimestamp())),
});

export type Question = v.InferOutput<typeof Question>;
export type Key = v.InferOutput<typeof Key>;
export type Step = v.InferOutput<typeof Step>;
export type Response = v.InferOutput<typeof Response>;
export type Attempt = v.InferOutput<typeof Attempt>;
export type Work = v.InferOutput<typeof Work>;
export type Student = v.InferOutput<typeof Student>;
export type Activity = v.InferOutput<typeof Activity>;

export const UNTOUCHED: Attempt = { state: null, answer: "", revealed: false };

export const BLANK_KEY: Key = {
  option: null,
  target: null,
  tolerance: 0.01,
  isPercent: false,
  quantity: null,
  relation: "near",
  explanation: "",
};

export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(6));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function attemptAt(work: Work, { id }: Step): Attempt {
  return Object.hasOwn(work, id) ? work[id] : UNTOUCHED;
}

/** The activity without anyone's work. */
export function withoutWork({ version, id, purpose, title, steps }: Activity): Activity {
  return { version, id, purpose, title, steps };
}

/** What students are given. For marks it has no key. */
export function studentsCopy(activity: Activity): Activity {
  const steps = activity.steps.map(({ key, question, ...step }) => ({
    ...step,
    // A draft keeps the options of a question that is no longer a choice.
    question: question.kind === "choice" ? question : { ...question, options: [] },
    ...(activity.purpose === "practice" && { key }),
  }));
  return { ...withoutWork(activity), steps };
}

export function hasKey({ steps }: Activity): boolean {
  return steps.some(({ key }) => key !== undefined);
}

export function pointsOf({ question }: Step): number {
  return question.kind === "none" ? 0 : question.points;
}

export function totalPoints(steps: Step[]): number {
  return rounded(steps.reduce((sum, step) => sum + pointsOf(step), 0));
}

/** Marks have two decimals, as gradebooks do. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

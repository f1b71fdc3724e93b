// Tries a question on a class of made-up students, to find what would make it unfair.
import { type Arrange, type Arrangement, holdsSample } from "../activity/arrangement.ts";
import { dataFields, dataOf } from "../activity/fields.ts";
import { type Activity, type Key, type Step, UNTOUCHED } from "../activity/format.ts";
import { isKeyed, isWithin, judge, targetOf } from "../activity/judge.ts";
import { seedOf } from "../activity/student.ts";
import { printedNumbers } from "./printed-numbers.tsx";
import { solveGoal } from "./solve-goal.ts";

const CLASS_SIZE = 40;
/** How many of their pages are searched for the answer. */
const PAGES_READ = 4;

export interface Warning {
  /** The string `warning.<code>` explains it. */
  code: string;
  values?: Record<string, number>;
}

interface Trial {
  activity: Activity;
  step: Step;
  key: Key;
  arrange: Arrange;
  arrangement: Arrangement;
  seeds: (number | null)[];
}

/** Whether one number, passed round the class, would be right for more than half of it. */
function isCommon(targets: number[], key: Key): boolean {
  const served = (answer: number): number =>
    targets.filter((target) => isWithin(answer, target, key)).length;
  return targets.some((answer) => served(answer) > targets.length / 2);
}

function hasOwnSample({ arrangement, seeds }: Trial): boolean {
  const { subject } = arrangement;
  const [one, other] = seeds.slice(0, 2).map((seed) => {
    const start = arrangement.start(seed);
    const data = dataOf(subject, subject.lesson.compute(start, subject.engine));
    return JSON.stringify([data, arrangement.measure(start)]);
  });
  return one !== other;
}

/** Whether `shown` prints each student's answer. What all pages print, such as ticks, is no sign. */
function printsAnswer(trial: Trial, shown: Step, targets: (number | undefined)[]): boolean {
  const { activity, key, arrange, seeds } = trial;
  // Students with different answers tell a real giveaway from a coincidence.
  const students = seeds.map((seed, i) => ({ seed, target: targets[i] ?? Number.NaN }));
  const unlike = students.filter(
    ({ target }, i) =>
      targets.findIndex((other) => isWithin(other ?? Number.NaN, target, key)) === i,
  );
  const read = unlike.slice(0, PAGES_READ);
  const pages = read.map(({ seed }) => printedNumbers(shown, arrange(activity, shown), seed));
  const countsOf = (target: number): number[] =>
    pages.map((page) => page.filter((number) => isWithin(number, target, key)).length);
  if (read.length < 2)
    return read.some(({ target }) => !Number.isInteger(target) && countsOf(target)[0] > 0);
  return read.every(({ target }, i) => countsOf(target)[i] > Math.min(...countsOf(target)));
}

function* numberWarnings(trial: Trial, targets: (number | undefined)[]): Generator<Warning | null> {
  const { activity, step, key } = trial;
  const isMarked = activity.purpose === "marks";
  const known = targets.filter((target) => target !== undefined);
  if (isMarked && isCommon(known, key)) yield { code: "sameAnswer" };
  if (typeof key.target !== "string") return;
  for (const [i, shown] of activity.steps.entries()) {
    // In practice another step may well be the solution to this one.
    if (shown.id !== step.id && !(isMarked && shown.lesson === step.lesson)) continue;
    const code = shown.id === step.id ? "readable" : "readableElsewhere";
    yield printsAnswer(trial, shown, targets) ? { code, values: { n: i + 1 } } : null;
  }
}

/** Solves the goal as the first student, and passes that figure round the class. */
function* sharedSolution({ step, key, arrangement, seeds }: Trial): Generator<Warning | null> {
  const state = arrangement.record(yield* solveGoal(key, arrangement, seeds[0]));
  let passed = 0;
  for (const seed of seeds) {
    if (judge(step, arrangement, seed, { state, answer: "" }).verdict === "right") passed += 1;
    yield null;
  }
  if (passed > seeds.length / 2)
    yield { code: "sameSolution", values: { n: passed, of: seeds.length } };
}

function* goalWarnings(trial: Trial): Generator<Warning | null> {
  const { activity, step, arrangement, seeds } = trial;
  const atStart = seeds.map((seed) => judge(step, arrangement, seed, UNTOUCHED));
  const met = atStart.filter(({ verdict }) => verdict === "right").length;
  if (met > 0) yield { code: "metAtStart", values: { n: met, of: seeds.length } };
  const { subject, held } = arrangement;
  if (held.length === Object.keys(subject.lesson.state).length) yield { code: "allLocked" };
  if (dataFields(subject).some((name) => !held.includes(name))) yield { code: "dataFree" };
  if (activity.purpose !== "marks") return;
  if (!hasOwnSample(trial)) yield { code: "sameSample" };
  else if (met <= seeds.length / 2) yield* sharedSolution(trial);
  for (const [i, shown] of activity.steps.entries()) {
    const isOpen = shown.lesson === step.lesson && shown.conceal === "nothing";
    if (isOpen) yield { code: "solutionShown", values: { n: i + 1 } };
  }
}

/** Yields null between pieces of work, so that a page can draw itself. */
export function* review(
  activity: Activity,
  step: Step,
  arrange: Arrange,
): Generator<Warning | null> {
  const { question, key } = step;
  const isMarked = activity.purpose === "marks";
  if (question.kind === "none" || question.kind === "text") return;
  if (!key || !isKeyed(step)) {
    if (isMarked || question.kind === "goal") yield { code: "noKey" };
    return;
  }
  if (question.kind === "choice" || !holdsSample(activity, step)) {
    if (isMarked) yield { code: "sameAnswer" };
    return;
  }
  const arrangement = arrange(activity, step);
  const seeds = Array.from({ length: isMarked ? CLASS_SIZE : 1 }, (_, i) =>
    seedOf(activity, { id: String(i) }),
  );
  const targets: (number | undefined)[] = [];
  for (const seed of seeds) {
    arrangement.start(seed);
    targets.push(targetOf(key, arrangement, seed));
    yield null;
  }
  const missing = targets.filter((target) => target === undefined).length;
  if (missing > 0) yield { code: "noAnswer", values: { n: missing, of: seeds.length } };
  const trial = { activity, step, key, arrange, arrangement, seeds };
  yield* question.kind === "goal" ? goalWarnings(trial) : numberWarnings(trial, targets);
}

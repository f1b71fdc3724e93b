// Which of a lesson's fields a step holds still.
import { defaults, type Experiment, type State } from "../../kit/host.ts";

/** What it takes to work out a figure, with no page to show it on. */
export type Subject = Pick<Experiment, "lesson" | "text" | "engine">;

type Field = Subject["lesson"]["state"][string];

export function fieldsOfKind({ lesson }: Subject, ...kinds: string[]): string[] {
  return Object.keys(lesson.state).filter((name) => kinds.includes(lesson.state[name].spec.kind));
}

/** Switches with no control, such as whether a line follows the best fit until it is dragged. */
export function innerSwitches(subject: Subject): string[] {
  return fieldsOfKind(subject, "toggle").filter((name) => !(name in subject.text.strings));
}

function otherValues({ spec }: Field): readonly unknown[] {
  switch (spec.kind) {
    case "choice":
      return spec.options;
    case "toggle":
      return [false, true];
    case "slider":
      return spec.range;
    case "vector":
      return [0, 1].map((end) => spec.ranges.map((range) => range[end]));
    default:
      return [];
  }
}

/** The features and the target, without the results that a page's table may add to them. */
export function dataOf({ lesson }: Subject, result: unknown): Record<string, number[]> {
  const { columns, features, target } = lesson.table(result);
  if (!features || !target) return {};
  return Object.fromEntries([...features, target].map((name) => [name, columns[name]]));
}

function dataAt(subject: Subject, state: State): string | null {
  try {
    return JSON.stringify(dataOf(subject, subject.lesson.compute(state, subject.engine)));
  } catch {
    return null;
  }
}

const tried = new WeakMap<Subject["lesson"], string[]>();

/** The fields that change the data, found by trying each: the points, a choice of data set... */
export function dataFields(subject: Subject): string[] {
  const { lesson } = subject;
  const known = tried.get(lesson);
  if (known) return known;
  const usual = defaults(lesson);
  const data = dataAt(subject, usual);
  const changesData = (name: string): boolean =>
    otherValues(lesson.state[name]).some((value) => {
      return (dataAt(subject, { ...usual, [name]: value }) ?? data) !== data;
    });
  const drawn = fieldsOfKind(subject, "seed", "edits");
  const found = Object.keys(usual).filter((name) => drawn.includes(name) || changesData(name));
  tried.set(lesson, found);
  return found;
}

/** Where `state` holds an instructor's own points: New sample, and any choice of data set. */
export function resamplers(subject: Subject, state: State): string[] {
  const hasOwnPoints = (name: string): boolean => "sample" in Object(state[name]);
  if (!fieldsOfKind(subject, "edits").some(hasOwnPoints)) return [];
  const drawing = fieldsOfKind(subject, "seed", "choice");
  return dataFields(subject).filter((name) => drawing.includes(name));
}

import { changedFields, defaults, readingsAt, type State, validState } from "../../kit/host.ts";
import { dataFields, fieldsOfKind, innerSwitches, resamplers, type Subject } from "./fields.ts";
import type { Activity, Step } from "./format.ts";

/** The figure's quantities by name. One that does not exist on this sample is absent. */
export type Quantities = Readonly<Record<string, number | undefined>>;

/** How many further seeds are tried when a lesson can make nothing of a student's sample. */
const MOST_REDRAWS = 20;

/** By lesson and state, so that steps on one figure, and a corrected key, compute nothing twice. */
const measurements = new WeakMap<Subject["lesson"], Map<string, Quantities | null>>();
const MOST_KEPT = 20_000;

/** Whether answers depend on the sample, so that students must keep the one they are given. */
export function holdsSample({ purpose }: Activity, { question, key }: Step): boolean {
  const asksQuantity = question.kind === "number" && typeof key?.target === "string";
  return purpose === "marks" || question.kind === "goal" || asksQuantity;
}

/**
 * A step's figure: where each student starts, and what they may change. The player and the marker
 * both go through it, so a hand-in can claim only a state that the page would have allowed.
 */
export class Arrangement {
  readonly subject: Subject;
  /** The fields that keep their starting values, whatever a hand-in says. */
  readonly held: string[];
  /** What the page lets no student change: those, and what would discard the instructor's points. */
  readonly locked: string[];

  private readonly given: State;
  private readonly measured: Map<string, Quantities | null>;

  constructor(subject: Subject, activity: Activity, step: Step) {
    const { lesson } = subject;
    this.subject = subject;
    this.measured = measurements.get(lesson) ?? new Map();
    measurements.set(lesson, this.measured);
    this.given = { ...defaults(lesson), ...validState(lesson, step.state) };
    const sample = holdsSample(activity, step)
      ? [
          ...fieldsOfKind(subject, "seed"),
          ...dataFields(subject).filter((name) => !step.freed.includes(name)),
        ]
      : [];
    const switches = step.question.kind === "goal" ? innerSwitches(subject) : [];
    const named = [...step.locked, ...step.hidden, ...sample, ...switches];
    this.held = Object.keys(lesson.state).filter((name) => named.includes(name));
    const discarding = resamplers(subject, this.given).filter((name) => !step.freed.includes(name));
    this.locked = [...this.held, ...discarding];
  }

  /** The whole state that a student finds. With a null seed it is the instructor's. */
  start(seed: number | null): State {
    if (seed === null) return this.given;
    const seeded = (value: number): State => {
      const seeds = fieldsOfKind(this.subject, "seed").map((name) => [name, value]);
      return { ...this.given, ...Object.fromEntries(seeds) };
    };
    for (let redraw = 0; redraw < MOST_REDRAWS; redraw++) {
      if (this.measure(seeded(seed + redraw))) return seeded(seed + redraw);
    }
    return this.given;
  }

  /**
   * What is kept of a student's state: the fields that differ from the lesson's defaults, less a
   * held sample. A locked control is kept, so that unlocking it later moves nobody's figure.
   */
  record(state: State): State {
    const sample = fieldsOfKind(this.subject, "seed", "edits");
    const isKept = (name: string): boolean => !sample.includes(name) || !this.held.includes(name);
    const changed = Object.entries(changedFields(this.subject.lesson, state));
    return Object.fromEntries(changed.filter(([name]) => isKept(name)));
  }

  /** The whole state for such a record. What it says of a held field is passed over. */
  resume(seed: number | null, record: State | null): State {
    const start = this.start(seed);
    if (record === null) return start;
    return {
      ...defaults(this.subject.lesson),
      ...Object.fromEntries(Object.entries(record).filter((field) => this.allows(field))),
      ...Object.fromEntries(this.held.map((name) => [name, start[name]])),
    };
  }

  /** Whether the page could have made this record. */
  couldMake(record: State | null): boolean {
    const isAsGiven = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(value) === JSON.stringify(this.given[name]);
    return Object.entries(record ?? {}).every((field) => this.allows(field) || isAsGiven(field));
  }

  /** Null for a state that the lesson refuses. */
  measure(state: State): Quantities | null {
    const name = JSON.stringify(state);
    if (this.measured.size > MOST_KEPT) this.measured.clear();
    if (!this.measured.has(name)) this.measured.set(name, this.computed(state));
    return this.measured.get(name) ?? null;
  }

  private allows([name, value]: [string, unknown]): boolean {
    const { lesson } = this.subject;
    const isFree = Object.hasOwn(lesson.state, name) && !this.held.includes(name);
    return isFree && validState(lesson, { [name]: value }) !== null;
  }

  private computed(state: State): Quantities | null {
    const { lesson, engine } = this.subject;
    try {
      return readingsAt(lesson, state, engine);
    } catch {
      return null;
    }
  }
}

/** The arrangement of any step of an activity. */
export type Arrange = (activity: Activity, step: Step) => Arrangement;

/** Keeps each arrangement until more than wording changes. */
export function arranger(subjectOf: (slug: string) => Subject): Arrange {
  const kept = new Map<string, { made: string; arrangement: Arrangement }>();
  return (activity, step) => {
    const { id, lesson, state, locked, hidden, freed, question } = step;
    const rules = [locked, hidden, freed, question.kind, holdsSample(activity, step)];
    const made = JSON.stringify([lesson, state, rules]);
    const earlier = kept.get(id);
    if (earlier?.made === made) return earlier.arrangement;
    const arrangement = new Arrangement(subjectOf(lesson), activity, step);
    kept.set(id, { made, arrangement });
    return arrangement;
  };
}

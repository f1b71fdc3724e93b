import type { Engine } from "../api/index.ts";
import { format } from "../marks/index.ts";
import {
  defaults,
  type Lesson,
  type LessonText,
  type State,
  type Translate,
  type Values,
} from "./lesson.ts";
import { refusalCode } from "./refusal.ts";
import { runInSlices } from "./slices.ts";

export function translator(strings: Record<string, string>): Translate {
  return (key, values = {}) => {
    if (!Object.hasOwn(strings, key)) throw new Error(`There is no string "${key}".`);
    return strings[key].replace(/\{(\w+)\}/g, (_, name) => {
      if (!(name in values)) throw new Error(`The string "${key}" needs a value for "${name}".`);
      return format(values[name]);
    });
  };
}

/** Each move of a drag restarts the background work, so it waits until the hand rests. */
const BACKGROUND_DELAY_MS = 100;

/** How slow work is run: in slices on a page, and all at once at build time. */
export type Scheduler = typeof runInSlices;

/** A lesson at work: its state, what the engine makes of it, and who to tell of a change. */
export class Experiment {
  readonly lesson: Lesson;
  readonly text: LessonText;
  readonly engine: Engine;
  readonly schedule: Scheduler;
  readonly t: Translate;
  state: State = {};
  result: unknown;
  later: unknown;
  numbers: Values = {};
  /** Why the last change was not made. */
  notice = "";
  /** What Reset returns to. */
  home: State;
  /** The fields whose controls an instructor has hidden, and those that the reader may not change. */
  hidden: string[] = [];
  locked: string[] = [];

  private readonly listeners = new Set<() => void>();
  private backgroundKey = "";
  private stopBackground = (): void => {};

  constructor(lesson: Lesson, text: LessonText, engine: Engine, schedule = runInSlices) {
    this.lesson = lesson;
    this.text = text;
    this.engine = engine;
    this.schedule = schedule;
    this.t = translator(text.strings);
    this.home = defaults(lesson);
    this.accept(this.home, lesson.compute(this.home, engine));
  }

  /** A change that leaves nothing to draw is refused with its reason, and the figure stays. */
  readonly set = (change: State): boolean => {
    const state = { ...this.state };
    for (const [name, value] of Object.entries(change)) {
      state[name] = this.lesson.state[name].limit?.(value) ?? value;
    }
    let result: unknown;
    try {
      result = this.lesson.compute(state, this.engine);
    } catch (error) {
      this.explain(this.t("refused", { reason: this.t(`error.${refusalCode(error)}`) }));
      return false;
    }
    this.accept(state, result);
    return true;
  };

  /** The same, for a change that the reader makes. */
  readonly change = (change: State): boolean => {
    const isBarred = (name: string): boolean =>
      name in change && JSON.stringify(change[name]) !== JSON.stringify(this.state[name]);
    const barred = this.locked.filter(isBarred);
    // Many changes also rewind a trace, which a locked trace need not stop.
    const isRewind = (name: string): boolean => this.lesson.state[name].spec.kind === "steps";
    const allowed = Object.entries(change).filter(([name]) => !barred.includes(name));
    if (barred.every(isRewind) && allowed.length > 0) return this.set(Object.fromEntries(allowed));
    if (barred.length > 0) this.explain(this.t("locked"));
    return false;
  };

  /** The defaults, with these changes. */
  load(change: State = {}): boolean {
    return this.set({ ...defaults(this.lesson), ...change });
  }

  explain(notice: string): void {
    this.notice = notice;
    this.announce();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private accept(state: State, result: unknown): void {
    Object.assign(this, { state, result, notice: "" });
    this.restartBackground();
    this.announce();
  }

  private restartBackground(): void {
    const { background } = this.lesson;
    const key = JSON.stringify(background?.dependsOn.map((name) => this.state[name]));
    if (!background || key === this.backgroundKey) return;
    this.backgroundKey = key;
    this.stopBackground();
    this.later = undefined;
    const onProgress = (later: unknown): void => {
      this.later = later;
      this.announce();
    };
    const work = background.run(this.state, this.engine);
    this.stopBackground = this.schedule(work, onProgress, BACKGROUND_DELAY_MS);
  }

  private announce(): void {
    this.numbers = this.lesson.numbers(this);
    for (const listener of this.listeners) listener();
  }
}

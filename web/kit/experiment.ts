import type { Engine } from "../api/index.ts";
import { format } from "../marks/index.ts";
import { Gestures } from "./gestures.ts";
import {
  defaults,
  type Lesson,
  type LessonText,
  type Outcome,
  type Scene,
  type State,
  type Translate,
} from "./lesson.ts";
import { type Concealment, disclosed, type Quantities, type Values } from "./quantities.ts";
import { refusalCode } from "./refusal.ts";
import { History } from "./saving/history.ts";
import { stateOfScene } from "./scenes.ts";
import { runInSlices } from "./slices.ts";
import { allowsMotion, animate, pathBetween } from "./transition.ts";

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

type Solved = Omit<Outcome, "later">;

/** A lesson at work: its state, what the engine makes of it, and who to tell of a change. */
export class Experiment {
  readonly lesson: Lesson;
  readonly text: LessonText;
  readonly engine: Engine;
  readonly schedule: Scheduler;
  readonly t: Translate;
  readonly history = new History<State>();
  gestures = new Gestures();
  /** What is drawn. */
  state: State = {};
  /** The same, except during a transition, when it is the state at its end. */
  settled: State;
  /** The scene that the figure was put in, until the reader changes it. */
  scene?: Scene;
  result: unknown;
  later: unknown;
  quantities: Quantities = {};
  /** The values of the quantities, with those that are withheld left unknown. */
  numbers: Values = {};
  concealment: Concealment = "nothing";
  /** Why the last change was not made. */
  notice = "";
  /** What Reset returns to. */
  home: State;
  /** The fields whose controls an instructor has hidden, and those that the reader may not change. */
  hidden: string[] = [];
  locked: string[] = [];

  private readonly listeners = new Set<() => void>();
  private transition?: { end: Solved; stop(): void };
  private backgroundKey = "";
  private stopBackground = (): void => {};

  constructor(lesson: Lesson, text: LessonText, engine: Engine, schedule = runInSlices) {
    this.lesson = lesson;
    this.text = text;
    this.engine = engine;
    this.schedule = schedule;
    this.t = translator(text.strings);
    this.home = defaults(lesson);
    this.settled = this.home;
    this.draw({ state: this.home, result: lesson.compute(this.home, engine) });
  }

  /** A change that leaves nothing to draw is refused with its reason, and the figure stays. */
  readonly set = (change: State): boolean => {
    const solved = this.commit({ ...this.settled, ...change });
    if (solved) this.draw(solved);
    return Boolean(solved);
  };

  /** The same, for a change that the reader makes. */
  readonly change = (change: State): boolean => {
    const isBarred = (name: string): boolean =>
      name in change && JSON.stringify(change[name]) !== JSON.stringify(this.settled[name]);
    const barred = this.locked.filter(isBarred);
    // Many changes also rewind a trace, which a locked trace need not stop.
    const isRewind = (name: string): boolean => this.lesson.state[name].spec.kind === "steps";
    const allowed = Object.entries(change).filter(([name]) => !barred.includes(name));
    if (barred.every(isRewind) && allowed.length > 0) return this.set(Object.fromEntries(allowed));
    if (barred.length > 0) this.explain(this.t("locked"));
    return false;
  };

  /** Goes straight to a scene, as one step of undo. */
  load(scene: Scene = {}): boolean {
    const solved = this.commitScene(scene);
    if (solved) this.draw(solved);
    return Boolean(solved);
  }

  /** The same, by a short transition from the figure as it stands, or `from` another scene. */
  show(scene: Scene = {}, from?: Scene): boolean {
    if (!allowsMotion()) return this.load(scene);
    const { lesson, engine } = this;
    const start = from ? stateOfScene(lesson, from, engine) : this.state;
    const end = this.commitScene(scene);
    if (!end) return false;
    const stateAt = pathBetween(lesson, start, end.state, engine);
    const stop = animate((share) => {
      if (share === 1) return this.settle();
      const between = this.solve(stateAt(share));
      if (typeof between !== "string") this.draw(between);
    });
    this.transition = { end, stop };
    return true;
  }

  /** Ends a transition at once. */
  settle(): void {
    const end = this.transition?.end;
    this.stopTransition();
    if (end) this.draw(end);
  }

  readonly undo = (): void => this.revisit(this.history.undo(this.settled));
  readonly redo = (): void => this.revisit(this.history.redo(this.settled));

  /** Makes the present state the one that Reset returns to, and the furthest that undo goes. */
  beginHere(): void {
    this.home = this.settled;
    this.history.clear();
    this.announce();
  }

  /** Leaves the solution out of the figure, its text and its guests, or brings it back. */
  conceal(concealment: Concealment): void {
    if (concealment === this.concealment) return;
    this.concealment = concealment;
    this.announce();
  }

  explain(notice: string): void {
    this.notice = notice;
    this.announce();
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** The state, within its fields' ranges, and its result; or the code of the engine's refusal. */
  private solve(wanted: State): Solved | string {
    const state = { ...wanted };
    for (const [name, value] of Object.entries(wanted)) {
      if (value === this.settled[name]) continue;
      state[name] = this.lesson.state[name].limit?.(value) ?? value;
    }
    try {
      return { state, result: this.lesson.compute(state, this.engine) };
    } catch (error) {
      return refusalCode(error);
    }
  }

  /** Settles on a state, as yet undrawn. What it replaces is left to undo if `isNew`. */
  private commit(state: State, isNew = true): Solved | undefined {
    const solved = this.solve(state);
    if (typeof solved === "string") {
      this.explain(this.t("refused", { reason: this.t(`error.${solved}`) }));
      return undefined;
    }
    this.stopTransition();
    if (JSON.stringify(solved.state) === JSON.stringify(this.settled)) {
      return { ...solved, state: this.settled };
    }
    if (isNew) this.history.record(this.settled, this.gestures.claim());
    this.settled = solved.state;
    this.scene = undefined;
    return solved;
  }

  private commitScene(scene: Scene): Solved | undefined {
    this.gestures.interrupt();
    const solved = this.commit(stateOfScene(this.lesson, scene, this.engine));
    if (solved) this.scene = scene;
    return solved;
  }

  private revisit(state: State): void {
    this.gestures.interrupt();
    const solved = this.commit(state, false);
    if (solved) this.draw(solved);
  }

  private stopTransition(): void {
    this.transition?.stop();
    this.transition = undefined;
  }

  private draw({ state, result }: Solved): void {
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
    const isInGesture = (): boolean => this.gestures.open !== undefined;
    this.stopBackground = this.schedule(work, onProgress, BACKGROUND_DELAY_MS, isInGesture);
  }

  private announce(): void {
    this.quantities = this.lesson.quantities(this);
    this.numbers = disclosed(this.quantities, this.concealment);
    for (const listener of this.listeners) listener();
  }
}

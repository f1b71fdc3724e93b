// A figure's numbers without its picture, for setting and marking homework. It needs no DOM.
import type { Engine } from "../api/index.ts";
import { defaults, type Lesson, type Outcome, type State } from "./lesson.ts";
import { declared, type Secrecy } from "./quantities.ts";

/** Each quantity that is one finite number. One that does not exist in a state is left out. */
export type Readings = Record<string, number>;

/** What the engine makes of the defaults with `change`. Background work runs only if it is read. */
export function outcomeAt(lesson: Lesson, change: State, engine: Engine): Outcome {
  const state = { ...defaults(lesson), ...change };
  let later: unknown;
  return {
    state,
    result: lesson.compute(state, engine),
    get later() {
      if (later !== undefined) return later;
      for (const latest of lesson.background?.run(state, engine) ?? []) later = latest;
      return later;
    },
  };
}

function scalarsAt(lesson: Lesson, change: State, engine: Engine) {
  const outcome = Object.assign(outcomeAt(lesson, change, engine), { t: String });
  const quantities = lesson.quantities(outcome);
  return Object.entries(quantities).flatMap(([name, quantity]) => {
    const { value, secrecy } = declared(quantity);
    return Number.isFinite(value) ? [{ name, value: value as number, secrecy }] : [];
  });
}

/** It throws if the engine refuses the state. */
export function readingsAt(lesson: Lesson, change: State, engine: Engine): Readings {
  return Object.fromEntries(scalarsAt(lesson, change, engine).map((q) => [q.name, q.value]));
}

export interface LabelledQuantity {
  name: string;
  label: string;
  value: number;
  secrecy: Secrecy;
}

/** The same, with the labels that `strings`, the lesson's in one language, gives them. */
export function labelledQuantities(
  lesson: Lesson,
  strings: Record<string, string>,
  change: State,
  engine: Engine,
): LabelledQuantity[] {
  return scalarsAt(lesson, change, engine).flatMap((quantity) => {
    const label = strings[`quantity.${quantity.name}`];
    return label ? [{ ...quantity, label }] : [];
  });
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useReducer } from "preact/hooks";
import { useExperiment } from "../context.ts";
import type { Experiment } from "../experiment.ts";

/** What the reader's function drew. It is kept apart from the state, so no link can hold it. */
export interface Drawing {
  exercise: string;
  marks: ComponentChildren;
}

const drawings = new WeakMap<Experiment, Drawing | null>();
const listeners = new Set<() => void>();

export function showDrawing(experiment: Experiment, drawing: Drawing | null): void {
  drawings.set(experiment, drawing);
  for (const listener of listeners) listener();
}

/** The place in a chart where the reader's answer to the exercise `of` is drawn. */
export function Yours({ of }: { of: string }): ComponentChildren {
  const drawing = drawings.get(useExperiment());
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
  return drawing?.exercise === of ? drawing.marks : null;
}

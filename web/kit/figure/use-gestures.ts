// Finds gestures, and the keys for undo, in the events that reach a figure.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Experiment } from "../experiment.ts";

/** After a pause this long, an arrow key starts a new step. */
const RUN_PAUSE_MS = 1000;
const MOVING_KEY = /^(Arrow|Page)/;
const TEXT_FIELD =
  "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio])";

function commandOf(event: KeyboardEvent): "undo" | "redo" | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  if ((event.composedPath()[0] as Element).closest?.(TEXT_FIELD)) return;
  const key = event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" && event.ctrlKey ? "redo" : undefined;
}

/** The lesson's page or the embedded element that a figure belongs to, or else the figure alone. */
export function scopeOf(figure: HTMLElement): Element {
  return figure.closest("[data-lesson], .linlab") ?? figure;
}

function watch(figure: HTMLElement, experiment: Experiment, signal: AbortSignal): void {
  const { gestures } = experiment;
  // On the window, since a drag may end anywhere and a deleted point takes the focus with it.
  const on = <K extends keyof WindowEventMap>(type: K, act: (event: WindowEventMap[K]) => void) =>
    addEventListener(type, act, { capture: true, signal });
  const isInside = (event: Event, element: Element): boolean =>
    event.composedPath().includes(element);

  on("pointerdown", (event) => {
    if (!isInside(event, figure)) return;
    experiment.settle();
    gestures.open = {};
  });
  let run = { target: null as EventTarget | null, at: 0 };
  on("keydown", (event) => {
    if (!MOVING_KEY.test(event.key) || !isInside(event, figure)) return;
    const [target] = event.composedPath();
    if (target !== run.target || event.timeStamp - run.at > RUN_PAUSE_MS) run = { target, at: 0 };
    run.at = event.timeStamp;
    experiment.settle();
    gestures.open = run;
  });
  const end = (): void => {
    gestures.open = undefined;
  };
  on("pointerup", end);
  on("pointercancel", end);
  on("keyup", (event) => MOVING_KEY.test(event.key) && end());

  // On a lesson's page the keys are the figure's. Elsewhere they are while it was touched last.
  const scope = scopeOf(figure);
  let hasKeys = scope === document.documentElement;
  for (const type of ["pointerdown", "focusin"] as const) {
    on(type, (event) => {
      hasKeys = isInside(event, scope);
    });
  }
  on("keydown", (event) => {
    const command = hasKeys && commandOf(event);
    if (!command || !experiment.history[command === "undo" ? "canUndo" : "canRedo"]) return;
    event.preventDefault();
    event.stopPropagation();
    experiment[command]();
  });
}

export function useGestures(figure: RefObject<HTMLElement | null>, experiment: Experiment): void {
  useLayoutEffect(() => {
    const watching = new AbortController();
    if (figure.current) watch(figure.current, experiment, watching.signal);
    return () => watching.abort();
  }, [experiment]);
}

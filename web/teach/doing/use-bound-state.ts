import { useLayoutEffect, useRef } from "preact/hooks";
import { onStateChange } from "../../embed/host-state.ts";
import type { Experiment, State } from "../../kit/host.ts";

/**
 * Keeps a figure and its saved state together. `wanted` is loaded whenever it changes from outside,
 * by an undo or in another tab, and `onChange` hears only of what the reader does to the figure.
 */
export function useBoundState(
  experiment: Experiment,
  wanted: State,
  onChange: (gesture: unknown) => void,
): void {
  const report = useRef(onChange);
  report.current = onChange;
  const isLoading = useRef(false);
  const spelt = JSON.stringify(wanted);

  useLayoutEffect(() => {
    if (spelt === JSON.stringify(experiment.settled)) return;
    isLoading.current = true;
    experiment.load(wanted);
    experiment.history.clear();
    isLoading.current = false;
  }, [experiment, spelt]);

  useLayoutEffect(() => {
    return onStateChange(experiment, () => {
      if (!isLoading.current) report.current(experiment.gestures.open);
    });
  }, [experiment]);
}

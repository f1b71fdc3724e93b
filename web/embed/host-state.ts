import { changedFields, type Experiment, type State, validState } from "../kit/host.ts";

/** Loads a state that a host page gave, and makes it the one that Reset returns to. */
export function setFromHost(experiment: Experiment, given: unknown): boolean {
  const state = validState(experiment.lesson, given);
  if (!state) experiment.explain(experiment.t("invalidState"));
  if (!state || !experiment.load(state)) return false;
  experiment.beginHere();
  return true;
}

/** Reports the fields that differ from the defaults, after each change. Returns how to stop. */
export function onStateChange(experiment: Experiment, report: (state: State) => void): () => void {
  let state = experiment.settled;
  return experiment.subscribe(() => {
    if (experiment.settled === state) return;
    state = experiment.settled;
    report(structuredClone(changedFields(experiment.lesson, state)));
  });
}

import { createContext } from "preact";
import { useContext, useLayoutEffect, useReducer } from "preact/hooks";
import type { Experiment } from "./experiment.ts";
import type { Translate } from "./lesson.ts";

export const ExperimentContext = createContext<Experiment | null>(null);

export function useExperiment(): Experiment {
  const experiment = useContext(ExperimentContext);
  if (!experiment) throw new Error("This component must be inside a lesson.");
  return experiment;
}

/** The component is drawn again after each change of `source`. */
export function useChangesOf(source: { subscribe(listener: () => void): () => void }): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(redraw), [source]);
}

export function useLiveExperiment(): Experiment {
  const experiment = useExperiment();
  useChangesOf(experiment);
  return experiment;
}

/** The page's strings, for a component that a view uses. */
export function useT(): Translate {
  return useExperiment().t;
}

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

/** The same, and the component is drawn again after each change. */
export function useLiveExperiment(): Experiment {
  const experiment = useExperiment();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => experiment.subscribe(redraw), [experiment]);
  return experiment;
}

/** The page's strings, for a component that a view uses. */
export function useT(): Translate {
  return useExperiment().t;
}

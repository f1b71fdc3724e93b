import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ExperimentContext, Figure, type State, useAwaited, validState } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { openForeignLesson } from "../foreign-lesson.ts";
import { onStateChange, setFromHost } from "../host-state.ts";
import type { Step } from "./format.ts";

interface Props {
  step: Step;
  /** Where the student left it. */
  state: State | null;
  isRevealed: boolean;
  language: string;
  t: Translate;
  onChange: (state: State) => void;
}

/** A lesson's figure as an instructor arranged it. Give each step its own key. */
export function StepFigure({ step, state, isRevealed, language, t, onChange }: Props): JSX.Element {
  const { value: experiment, error } = useAwaited(async () => {
    const opened = await openForeignLesson(step.lesson, language);
    setFromHost(opened, step.state);
    const resumed = state && validState(opened.lesson, state);
    if (resumed) opened.load(resumed);
    return Object.assign(opened, { hidden: step.hidden, locked: step.locked });
  }, language);
  const report = useRef(onChange);
  report.current = onChange;
  useLayoutEffect(() => {
    return experiment && onStateChange(experiment, (changed) => report.current(changed));
  }, [experiment]);

  if (error) return <p class="notice">{t("unavailable")}</p>;
  if (!experiment) return <p class="placeholder">{t("loading")}</p>;
  return (
    <div data-figure="" data-conceal={isRevealed ? "nothing" : step.conceal}>
      <ExperimentContext.Provider value={experiment}>
        <Figure />
      </ExperimentContext.Provider>
    </div>
  );
}

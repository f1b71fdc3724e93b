import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { openForeignLesson } from "../../embed/foreign-lesson.ts";
import {
  type Awaited,
  DataExport,
  type Experiment,
  ExperimentContext,
  Figure,
  type State,
  useAwaited,
  useLiveExperiment,
  validState,
} from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { Arrangement } from "../activity/arrangement.ts";
import { dataOf } from "../activity/fields.ts";
import type { Activity, Step } from "../activity/format.ts";
import { useBoundState } from "./use-bound-state.ts";

export interface Staged {
  experiment: Experiment;
  arrangement: Arrangement;
  seed: number | null;
}

/** Opens a step's lesson as the instructor arranged it, on the sample of `seed`. */
export function useStaged(
  activity: Activity,
  step: Step,
  seed: number | null,
  language: string,
): Awaited<Staged> {
  const { id, lesson, state, locked, hidden, freed, question } = step;
  const made = JSON.stringify([id, lesson, state, locked, hidden, freed, question.kind]);
  return useAwaited(async () => {
    const experiment = await openForeignLesson(step.lesson, language);
    const arrangement = new Arrangement(experiment, activity, step);
    // Hidden before it is first drawn, so the solution is never on the page.
    experiment.conceal(step.conceal);
    experiment.load(arrangement.start(seed));
    experiment.beginHere();
    if (!validState(experiment.lesson, step.state))
      experiment.explain(experiment.t("invalidState"));
    experiment.hidden = step.hidden;
    experiment.locked = arrangement.locked;
    return { experiment, arrangement, seed };
  }, `${language} ${seed} ${made}`);
}

/** A student's own numbers, to work on in any tool. The table's other columns may be results. */
function OwnData(): JSX.Element | null {
  const experiment = useLiveExperiment();
  const names = Object.keys(dataOf(experiment, experiment.result));
  if (names.length === 0) return null;
  return (
    <div class="own-data">
      <DataExport only={names} />
    </div>
  );
}

interface Props {
  /** Where the student left it. */
  state: State | null;
  conceal: Step["conceal"];
  offersData?: boolean;
  t: Translate;
  /** Absent in a replay, where Reset returns to what was handed in. */
  onChange?: (state: State | null, gesture: unknown) => void;
}

function StagedFigure(props: Props & Staged): JSX.Element {
  const { experiment, arrangement, seed, state, conceal, offersData, onChange } = props;
  const wanted = arrangement.resume(seed, state);
  useBoundState(experiment, wanted, (gesture) => {
    const { settled } = experiment;
    const isAtStart = JSON.stringify(settled) === JSON.stringify(arrangement.start(seed));
    onChange?.(isAtStart ? null : arrangement.record(settled), gesture);
  });
  useLayoutEffect(() => experiment.conceal(conceal), [experiment, conceal]);
  if (!onChange) experiment.home = wanted;
  return (
    <ExperimentContext.Provider value={experiment}>
      <div data-figure="" data-conceal={conceal}>
        <Figure />
      </div>
      {offersData && <OwnData />}
    </ExperimentContext.Provider>
  );
}

export function StepFigure({ staged, ...props }: Props & { staged: Awaited<Staged> }): JSX.Element {
  if (staged.error) return <p class="notice">{props.t("unavailable")}</p>;
  if (!staged.value) return <p class="placeholder">{props.t("loading")}</p>;
  return <StagedFigure {...staged.value} {...props} />;
}

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { openForeignLesson } from "../../embed/foreign-lesson.ts";
import {
  type Awaited,
  download,
  type Experiment,
  ExperimentContext,
  Figure,
  type State,
  useAwaited,
  useLiveExperiment,
  validState,
} from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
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

/** A student's own numbers, to work on in any tool. */
function OwnData({ t }: { t: Translate }): JSX.Element | null {
  const experiment = useLiveExperiment();
  const [isOpen, setOpen] = useState(false);
  const data = dataOf(experiment, experiment.result);
  const columns = Object.values(data);
  if (columns.length === 0) return null;
  const rows = isOpen ? columns[0].map((_, i) => columns.map((column) => column[i])) : [];
  const csv = [Object.keys(data), ...rows].map((row) => `${row.join(",")}\n`).join("");
  const name = `${experiment.text.slug}.csv`;
  return (
    <details class="own-data" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("dataAsCsv")}</summary>
      <textarea readOnly rows={6} aria-label={t("dataAsCsv")} value={csv} />
      <Action
        label={t("saveFile")}
        onPress={() => download(name, new Blob([csv], { type: "text/csv" }))}
      />
    </details>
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
  const { experiment, arrangement, seed, state, conceal, offersData, t, onChange } = props;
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
      {offersData && <OwnData t={t} />}
    </ExperimentContext.Provider>
  );
}

export function StepFigure({ staged, ...props }: Props & { staged: Awaited<Staged> }): JSX.Element {
  if (staged.error) return <p class="notice">{props.t("unavailable")}</p>;
  if (!staged.value) return <p class="placeholder">{props.t("loading")}</p>;
  return <StagedFigure {...staged.value} {...props} />;
}

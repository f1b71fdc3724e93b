import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  changedFields,
  type Experiment,
  ExperimentContext,
  Figure,
  OwnPoints,
  openLesson,
  Select,
  useAwaited,
} from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { COURSES } from "../../lessons/outline.ts";
import { type Arrangement, arranger } from "../activity/arrangement.ts";
import { type Activity, BLANK_KEY, CONCEALMENTS, type Step } from "../activity/format.ts";
import { useBoundState } from "../doing/use-bound-state.ts";
import { blankStep, type EditStep } from "./drafts.ts";
import { TextField } from "./inputs.tsx";
import { KeyEditor } from "./key-editor.tsx";
import { QuestionEditor } from "./question-editor.tsx";
import { Restrictions } from "./restrictions.tsx";
import { Warnings } from "./warnings.tsx";

interface Props {
  activity: Activity;
  step: Step;
  language: string;
  t: Translate;
  edit: EditStep;
}

/** The wording stays. The arrangement, and a key that names the old lesson's quantities, go. */
function withLesson(step: Step, lesson: string, { purpose }: Activity): Step {
  const { id, prompt, question, key = BLANK_KEY } = step;
  const target = typeof key.target === "string" ? null : key.target;
  const kept = { id, prompt, question, key: { ...key, target, quantity: null } };
  return { ...blankStep(lesson, purpose), ...kept };
}

function LessonMenu({ activity, step, t, edit }: Props): JSX.Element {
  const pick = (lesson: string): void => edit((latest) => withLesson(latest, lesson, activity));
  return (
    <label class="field">
      {t("lesson")}
      <select value={step.lesson} onChange={(event) => pick(event.currentTarget.value)}>
        {COURSES.map(({ id, chapters }) => (
          <optgroup key={id} label={t(`course.${id}`)}>
            {chapters
              .flatMap(({ slugs }) => slugs)
              .map((slug) => (
                <option key={slug} value={slug}>
                  {t(`title.${slug}`)}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

/** The figure as students will first see it, and the choice of what it hides. */
function ArrangedFigure(
  props: Props & { experiment: Experiment; arrangement: Arrangement },
): JSX.Element {
  const { step, experiment, arrangement, t, edit } = props;
  const [isPasting, setPasting] = useState(false);
  useBoundState(experiment, arrangement.start(null), (gesture) => {
    const state = changedFields(experiment.lesson, experiment.settled);
    edit((latest) => ({ ...latest, state }), gesture);
  });
  useLayoutEffect(() => experiment.conceal(step.conceal), [experiment, step.conceal]);
  return (
    <ExperimentContext.Provider value={experiment}>
      <div data-figure="" data-conceal={step.conceal}>
        <Figure>
          {experiment.lesson.points?.(experiment.result) && (
            <Action
              label={t("ownPoints")}
              pressed={isPasting}
              onPress={() => setPasting(!isPasting)}
            />
          )}
        </Figure>
      </div>
      {isPasting && <OwnPoints />}
      <Select
        label={t(`conceal.${props.activity.purpose}`)}
        value={step.conceal}
        options={CONCEALMENTS.map((level) => [level, t(`conceal.${level}`)])}
        onChange={(conceal) => edit((latest) => ({ ...latest, conceal }))}
      />
    </ExperimentContext.Provider>
  );
}

export function StepEditor(props: Props): JSX.Element {
  const { activity, step, language, t, edit } = props;
  const opening = useAwaited(() => openLesson(step.lesson, language), step.lesson);
  const experiment = opening.value;
  const arrange = useMemo(() => experiment && arranger(() => experiment), [experiment]);
  const arrangement = arrange?.(activity, step);
  return (
    <div class="step-editor">
      <LessonMenu {...props} />
      <TextField
        label={t("prompt")}
        value={step.prompt}
        rows={3}
        onChange={(prompt, gesture) => edit((latest) => ({ ...latest, prompt }), gesture)}
      />
      <h2>{t("arrange")}</h2>
      {!experiment && <p class="placeholder">{t(opening.error ? "unavailable" : "loading")}</p>}
      {experiment && arrangement && (
        <>
          <ArrangedFigure key={step.lesson} {...props} {...{ experiment, arrangement }} />
          <h2>{t("restrict")}</h2>
          <Restrictions {...props} arrangement={arrangement} />
        </>
      )}
      <h2>{t("ask")}</h2>
      <QuestionEditor {...props} />
      <KeyEditor {...props} arrangement={arrangement} />
      <Warnings {...{ activity, language, t }} only={step} />
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import {
  type Experiment,
  ExperimentContext,
  openLesson,
  Select,
  useAwaited,
  validState,
} from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { COURSES } from "../../lessons/outline.ts";
import type { Step } from "../activity/format.ts";
import { onStateChange } from "../host-state.ts";
import { ConcealedFigure } from "./concealment.tsx";
import { OwnPoints } from "./own-points.tsx";
import { QuestionEditor } from "./question-editor.tsx";

interface Props {
  step: Step;
  language: string;
  t: Translate;
  onChange: (step: Step) => void;
}

function LessonMenu({ step, t, onChange }: Props): JSX.Element {
  const pick = (lesson: string): void =>
    onChange({ ...step, lesson, state: {}, hidden: [], locked: [], conceal: "nothing" });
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

/** A field with no label is the lesson's own bookkeeping. */
function labelOf(name: string, { lesson, text }: Experiment, t: Translate): string | undefined {
  const { kind } = lesson.state[name].spec;
  const own = text.strings[`field.${name}`];
  if (own || kind === "vector" || kind === "list") return own;
  return ["steps", "seed", "edits", "guest"].includes(kind)
    ? t(`field.${kind}`)
    : text.strings[name];
}

/** For each field of the lesson: free, locked, or locked with its control hidden. */
function Restrictions({
  step,
  t,
  onChange,
  experiment,
}: Props & { experiment: Experiment }): JSX.Element {
  const { lesson } = experiment;
  function restrict(name: string, level: string): void {
    const rest = (names: string[]): string[] => names.filter((other) => other !== name);
    const locked = level === "free" ? rest(step.locked) : [...rest(step.locked), name];
    const hidden = level === "hidden" ? [...rest(step.hidden), name] : rest(step.hidden);
    onChange({ ...step, locked, hidden });
  }
  return (
    <div class="fields">
      {Object.entries(lesson.state).map(([name, { spec }]) => {
        const label = labelOf(name, experiment, t);
        if (!label) return null;
        const isDragged = ["vector", "edits", "list", "guest"].includes(spec.kind);
        const levels = isDragged ? ["free", "locked"] : ["free", "locked", "hidden"];
        const ifShown = step.locked.includes(name) ? "locked" : "free";
        return (
          <Select
            key={name}
            label={label}
            value={step.hidden.includes(name) ? "hidden" : ifShown}
            options={levels.map((level) => [level, t(`level.${level}`)])}
            onChange={(level) => restrict(name, level)}
          />
        );
      })}
    </div>
  );
}

export function StepEditor(props: Props): JSX.Element {
  const { step, language, t, onChange } = props;
  const { value: experiment, error } = useAwaited(async () => {
    const opened = await openLesson(step.lesson, language);
    opened.load(validState(opened.lesson, step.state) ?? {});
    return opened;
  }, step.lesson);
  useLayoutEffect(
    () => experiment && onStateChange(experiment, (state) => onChange({ ...step, state })),
  );

  return (
    <div class="step-editor">
      <LessonMenu {...props} />
      <label class="field">
        {t("prompt")}
        <textarea
          rows={2}
          value={step.prompt}
          onInput={(event) => onChange({ ...step, prompt: event.currentTarget.value })}
        />
      </label>
      <h2>{t("arrange")}</h2>
      {!experiment && <p class="placeholder">{t(error ? "unavailable" : "loading")}</p>}
      {experiment && (
        <ExperimentContext.Provider value={experiment}>
          <ConcealedFigure
            conceal={step.conceal}
            t={t}
            onChange={(conceal) => onChange({ ...step, conceal })}
          />
          <OwnPoints t={t} />
          <h2>{t("restrict")}</h2>
          <Restrictions {...props} experiment={experiment} />
        </ExperimentContext.Provider>
      )}
      <QuestionEditor
        question={step.question}
        t={t}
        onChange={(question) => onChange({ ...step, question })}
      />
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { NotSaving, Projector } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import {
  type Activity,
  type Attempt,
  attemptAt,
  pointsOf,
  type Step,
  type Student,
} from "../activity/format.ts";
import { amended, isKeyed } from "../activity/judge.ts";
import { seedOf } from "../activity/student.ts";
import { Prose } from "../prose/prose.tsx";
import { AnswerForm } from "./answer-form.tsx";
import { HandIn, handInFile, handInName } from "./hand-in.tsx";
import { hasWork, type Progress } from "./progress.ts";
import { StepFigure, useStaged } from "./step-figure.tsx";
import { Verdict } from "./verdict.tsx";

interface Props extends Progress {
  activity: Activity;
  student?: Student;
  /** A course platform has the work, so there is no need to say that the browser does not. */
  isKeptElsewhere?: boolean;
  language: string;
  t: Translate;
}

interface StepProps extends Pick<Props, "activity" | "student" | "language" | "t"> {
  step: Step;
  attempt: Attempt;
  isProjected: boolean;
  /** Absent in a replay. */
  onChange?: (change: Partial<Attempt>, gesture: unknown) => void;
}

function StepView(props: StepProps): JSX.Element {
  const { activity, student, step, attempt, isProjected, language, t, onChange } = props;
  const staged = useStaged(activity, step, seedOf(activity, student), language);
  const isPractice = activity.purpose === "practice";
  const isRevealed = isPractice && (attempt.revealed || !onChange);
  return (
    <>
      <div class="prompt">
        <Prose text={step.prompt} />
      </div>
      <StepFigure
        {...{ staged, t }}
        state={attempt.state}
        conceal={isRevealed ? "nothing" : step.conceal}
        offersData={!isPractice && !isProjected}
        onChange={onChange && ((state, gesture) => onChange({ state }, gesture))}
      />
      <AnswerForm
        question={step.question}
        answer={attempt.answer}
        t={t}
        onAnswer={onChange && ((answer) => onChange({ answer }, step.id))}
      />
      <div class="verdict-of-step" role="status">
        {isRevealed && staged.value && <Verdict {...staged.value} {...{ step, attempt, t }} />}
      </div>
    </>
  );
}

/** Clears the work, and offers it back until there is new work. */
function StartOver({ work, place, t }: Progress & { t: Translate }): JSX.Element | null {
  if (!hasWork(work.value)) {
    return work.hasReplaced ? <Action label={t("undoStartOver")} onPress={work.restore} /> : null;
  }
  function clear(): void {
    work.replace({});
    place.set(0);
  }
  return <Action label={t("startOver")} onPress={clear} />;
}

export function Player(props: Props): JSX.Element {
  const { activity, student, work, place, isKeptElsewhere, language, t } = props;
  const { title, steps, purpose } = activity;
  const isReplay = activity.work !== undefined;
  const [isHandingIn, setHandingIn] = useState(false);
  const position = Math.min(place.value, steps.length - 1);
  const step = steps[position];
  const attempt = attemptAt(work.value, step);
  const done = { ...activity, student, work: work.value };

  const update = (change: Partial<Attempt>, gesture?: unknown): void =>
    work.update((all) => ({ ...all, [step.id]: amended(attemptAt(all, step), change) }), gesture);
  const reveal = (): void => update({ revealed: true });
  const hasSecret = step.conceal !== "nothing" || isKeyed(step) || Boolean(step.key?.explanation);
  const canReveal = purpose === "practice" && hasSecret && !attempt.revealed && !isReplay;
  const go = (direction: number): void => {
    if (position + direction in steps) place.set(position + direction);
  };
  const advance = (direction: number): void =>
    direction > 0 && canReveal ? reveal() : go(direction);
  const worth = purpose === "marks" ? pointsOf(step) : 0;

  return (
    <div class="activity">
      <Projector onAdvance={advance}>
        {(isProjected, toggleProjector) => (
          <>
            <div class="actions activity-head">
              <b>{title}</b>
              <span aria-live="polite">
                {t("stepOf", { n: position + 1, count: steps.length })}
                {worth > 0 && ` · ${t(worth === 1 ? "onePoint" : "worth", { n: String(worth) })}`}
              </span>
              <Action label={t("previousStep")} disabled={position === 0} onPress={() => go(-1)} />
              <Action
                label={t("nextStep")}
                disabled={position === steps.length - 1}
                onPress={() => go(1)}
              />
              {purpose === "practice" && (
                <Action
                  label={t(isProjected ? "leaveProjector" : "projector")}
                  onPress={toggleProjector}
                />
              )}
            </div>
            <StepView
              key={step.id}
              {...{ activity, student, step, attempt, isProjected, language, t }}
              onChange={isReplay ? undefined : update}
            />
            <div class="actions answer">
              {canReveal && <Action label={t("reveal")} onPress={reveal} primary />}
              {!isProjected && !isReplay && (
                <>
                  <Action
                    label={t("handIn")}
                    pressed={isHandingIn}
                    onPress={() => setHandingIn(!isHandingIn)}
                  />
                  <StartOver {...{ work, place, t }} />
                </>
              )}
            </div>
          </>
        )}
      </Projector>
      {!work.isSaving && !isKeptElsewhere && hasWork(work.value) && (
        <NotSaving name={handInName(done)} content={handInFile(done)} t={t} />
      )}
      {isHandingIn && <HandIn {...{ done, language, t }} />}
    </div>
  );
}

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Copyable, Projector, siteAddress, useAwaited } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { AnswerForm, hasRightAnswer } from "./answer-form.tsx";
import { type Activity, type Attempt, encode } from "./format.ts";
import { recallWork, rememberWork } from "./saved-work.ts";
import { StepFigure } from "./step-figure.tsx";

interface Props {
  activity: Activity;
  language: string;
  t: Translate;
  /** Under this, a student's work outlasts a reload. */
  storageKey?: string;
}

const UNTOUCHED: Attempt = { state: null, answer: "", revealed: false };

export function activityAddress(code: string, language: string): string {
  return `${siteAddress(`${language}/activity.html`)}#activity=${code}`;
}

function HandIn({ activity, language, t }: Props): JSX.Element {
  const code = useAwaited(() => encode(activity), JSON.stringify(activity.work)).value;
  return (
    <div class="sheet">
      {code === null && <p class="notice">{t("tooLarge")}</p>}
      {code && <Copyable label={t("handInLink")} text={activityAddress(code, language)} t={t} />}
      <p>{t("practiceOnly")}</p>
    </div>
  );
}

export function Player({ activity, language, t, storageKey }: Props): JSX.Element {
  const { title, steps } = activity;
  const isReplay = activity.work !== undefined;
  const savedAs = isReplay ? undefined : storageKey;
  const [position, setPosition] = useState(0);
  const [isHandingIn, setHandingIn] = useState(false);
  const [work, setWork] = useState(() => {
    const earlier = activity.work ?? (savedAs ? recallWork(savedAs) : []);
    return steps.map((_, i) => earlier[i] ?? UNTOUCHED);
  });
  useEffect(() => {
    if (savedAs) rememberWork(savedAs, work);
  }, [savedAs, work]);

  const [step, attempt] = [steps[position], work[position]];
  const update = (change: Partial<Attempt>): void =>
    setWork((all) => all.with(position, { ...all[position], ...change }));
  const hasSecret = step.conceal !== "nothing" || hasRightAnswer(step.question);
  const canReveal = hasSecret && !attempt.revealed && !isReplay;
  const go = (direction: number): void => {
    if (position + direction in steps) setPosition(position + direction);
  };
  const advance = (direction: number): void =>
    direction > 0 && canReveal ? update({ revealed: true }) : go(direction);

  return (
    <div class="activity">
      <Projector onAdvance={advance}>
        {(isProjected, toggleProjector) => (
          <>
            <div class="actions activity-head">
              <b>{title}</b>
              <span aria-live="polite">
                {t("stepOf", { n: position + 1, count: steps.length })}
              </span>
              <Action label={t("previousStep")} disabled={position === 0} onPress={() => go(-1)} />
              <Action
                label={t("nextStep")}
                disabled={position === steps.length - 1}
                onPress={() => go(1)}
              />
              <Action
                label={t(isProjected ? "leaveProjector" : "projector")}
                onPress={toggleProjector}
              />
            </div>
            {isReplay && <p class="notice">{`${t("replay")} ${t("practiceOnly")}`}</p>}
            <p class="prompt">{step.prompt}</p>
            <StepFigure
              key={position}
              {...{ step, language, t }}
              state={attempt.state}
              isRevealed={attempt.revealed || isReplay}
              onChange={(state) => update({ state })}
            />
            <AnswerForm
              question={step.question}
              answer={attempt.answer}
              isMarked={attempt.revealed || isReplay}
              t={t}
              onAnswer={(answer) => update({ answer })}
            />
            <div class="actions answer">
              {canReveal && (
                <Action label={t("reveal")} onPress={() => update({ revealed: true })} primary />
              )}
              {!isProjected && !isReplay && (
                <Action
                  label={t("handIn")}
                  pressed={isHandingIn}
                  onPress={() => setHandingIn(!isHandingIn)}
                />
              )}
            </div>
          </>
        )}
      </Projector>
      {isHandingIn && <HandIn activity={{ ...activity, work }} {...{ language, t }} />}
    </div>
  );
}

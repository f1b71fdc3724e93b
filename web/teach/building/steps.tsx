import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, type Translate } from "../../kit/index.ts";
import { type Activity, MOST_STEPS, newId, type Step } from "../activity/format.ts";
import { blankStep, withStep } from "./drafts.ts";
import { StepEditor } from "./step-editor.tsx";

interface Props {
  activity: Activity;
  language: string;
  t: Translate;
  edit: (change: (latest: Activity) => Activity, gesture?: unknown) => void;
}

export function Steps({ activity, language, t, edit }: Props): JSX.Element {
  const { steps, purpose } = activity;
  // The step in view is followed by its id. When it is gone, whichever is now in its place shows.
  const [chosen, choose] = useState({ id: steps[0].id, position: 0 });
  const found = steps.findIndex(({ id }) => id === chosen.id);
  const position = found >= 0 ? found : Math.min(chosen.position, steps.length - 1);
  const step = steps[position];

  const rearrange = (make: (all: Step[]) => Step[]): void =>
    edit((latest) => ({ ...latest, steps: make(latest.steps) }));
  const without = (all: Step[]): Step[] => all.filter(({ id }) => id !== step.id);
  function insert(added: Step): void {
    rearrange((all) => all.toSpliced(position + 1, 0, added));
    choose({ id: added.id, position });
  }
  function moveTo(to: number): void {
    rearrange((all) => without(all).toSpliced(to, 0, step));
    choose({ id: step.id, position: to });
  }
  function remove(): void {
    rearrange(without);
    choose({ id: step.id, position });
  }

  const isFull = steps.length >= MOST_STEPS;
  return (
    <>
      <div class="actions">
        {steps.map(({ id, lesson }, i) => (
          <Action
            key={id}
            label={`${i + 1}. ${t(`title.${lesson}`)}`}
            pressed={i === position}
            onPress={() => choose({ id, position: i })}
          />
        ))}
        <Action
          label={t("addStep")}
          disabled={isFull}
          onPress={() => insert(blankStep(step.lesson, purpose))}
          primary
        />
      </div>
      <StepEditor
        key={step.id}
        {...{ activity, step, language, t }}
        edit={(change, gesture) => edit((latest) => withStep(latest, step.id, change), gesture)}
      />
      <div class="actions">
        <Action
          label={t("duplicate")}
          disabled={isFull}
          onPress={() => insert({ ...step, id: newId() })}
        />
        <Action
          label={t("moveEarlier")}
          disabled={position === 0}
          onPress={() => moveTo(position - 1)}
        />
        <Action
          label={t("moveLater")}
          disabled={position === steps.length - 1}
          onPress={() => moveTo(position + 1)}
        />
        <Action label={t("removeStep")} disabled={steps.length === 1} onPress={remove} />
      </div>
    </>
  );
}

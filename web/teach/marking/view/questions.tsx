import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SavedWork } from "../../../kit/host.ts";
import type { Activity, Step } from "../../activity/format.ts";
import { type EditStep, withStep } from "../../building/drafts.ts";
import { KeyEditor } from "../../building/key-editor.tsx";
import { UndoBar } from "../../building/undo-bar.tsx";
import { Prose } from "../../prose/prose.tsx";
import { difficultyOf, questionsOf } from "../marks.ts";
import type { Context } from "./context.ts";

interface Props extends Context {
  draft: SavedWork<Activity | null>;
}

function Question(props: Props & { step: Step; number: number }): JSX.Element {
  const { assignment, arrange, results, draft, step, number, t } = props;
  const [isOpen, setOpen] = useState(false);
  const { share, ...counts } = difficultyOf(step, results);
  const edit: EditStep = (change, gesture) =>
    draft.update((latest) => latest && withStep(latest, step.id, change), gesture);
  return (
    <details class="difficulty" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{t("stepNumber", { n: number })}</b>
        {share !== null && (
          <>
            <span class="share" aria-hidden="true">
              <span style={{ width: `${100 * share}%` }} />
            </span>
            {t("difficulty", { percent: Math.round(100 * share), ...counts })}
          </>
        )}
        {counts.waiting > 0 && ` ${t("stillToMark", counts)}`}
      </summary>
      {isOpen && (
        <>
          <Prose text={step.prompt} />
          <KeyEditor {...{ step, t, edit }} arrangement={arrange(assignment, step)} />
        </>
      )}
    </details>
  );
}

/** How the class did on each question, and its key to correct. */
export function Questions(props: Props): JSX.Element {
  const { assignment, draft, t } = props;
  return (
    <>
      <h2>{t("byQuestion")}</h2>
      <p class="hint">{t("aboutCorrecting")}</p>
      {questionsOf(assignment).map((question) => (
        <Question key={question.step.id} {...props} {...question} />
      ))}
      <UndoBar work={draft} t={t} />
    </>
  );
}

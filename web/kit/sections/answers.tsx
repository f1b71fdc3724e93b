import type { JSX } from "preact";
import * as v from "valibot";
import { useExperiment } from "../context.ts";
import { Action } from "../figure/parts.tsx";
import { NotSaving } from "../saving/not-saving.tsx";
import { asJson, type SavedWork } from "../saving/saved-work.ts";
import { useSavedWork } from "../saving/use-saved-work.ts";

/** What the reader chose or typed, by the name of its question or task. */
export type Answers = SavedWork<Record<string, string>>;

const SPELLING = asJson(v.record(v.string(), v.string()));

export function useAnswers(section: "questions" | "tasks"): Answers {
  const { slug } = useExperiment().text;
  return useSavedWork({ key: `${section}:${slug}`, initial: {}, spelling: SPELLING });
}

/** Clears a section's answers or brings them back, and says when they are not being saved. */
export function AnswerKeeping({ answers }: { answers: Answers }): JSX.Element | null {
  const { text, t } = useExperiment();
  const hasAnswers = Object.keys(answers.value).length > 0;
  if (!hasAnswers && !answers.history.canUndo) return null;
  const content = JSON.stringify(answers.value);
  return (
    <div class="answer-keeping">
      <Action
        label={t(hasAnswers ? "clearAnswers" : "restoreAnswers")}
        onPress={hasAnswers ? () => answers.replace({}) : answers.undo}
      />
      {hasAnswers && !answers.isSaving && (
        <NotSaving name={`${text.slug}-answers.json`} content={content} t={t} />
      )}
    </div>
  );
}

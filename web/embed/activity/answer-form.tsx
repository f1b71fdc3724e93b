import type { JSX } from "preact";
import { parseAnswer } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import type { Question } from "./format.ts";

interface Props {
  question: Question;
  /** As typed, or the position of the chosen option. */
  answer: string;
  /** Whether to say if it is right. */
  isMarked: boolean;
  t: Translate;
  onAnswer: (answer: string) => void;
}

export function hasRightAnswer(question: Question): question is Question & { answer: number } {
  return "answer" in question && question.answer !== null;
}

function verdictOf(question: Question, answer: string, t: Translate): string {
  if (!hasRightAnswer(question)) return "";
  const isChoice = question.kind === "choice";
  // The slack lets 0.4 count as within 0.1 of 0.3, as it is on paper.
  const tolerance = question.kind === "number" ? question.tolerance * (1 + 1e-9) : 0;
  if (Math.abs(parseAnswer(answer) - question.answer) <= tolerance) return t("right");
  const expected = isChoice ? question.options[question.answer] : String(question.answer);
  return t("expected", { answer: expected });
}

export function AnswerForm({ question, answer, isMarked, t, onAnswer }: Props): JSX.Element | null {
  if (question.kind === "none") return null;
  const field = {
    "aria-label": t("yourAnswer"),
    placeholder: t("yourAnswer"),
    value: answer,
    onInput: (event: { currentTarget: { value: string } }) => onAnswer(event.currentTarget.value),
  };
  const isUnreadable =
    question.kind === "number" && answer !== "" && Number.isNaN(parseAnswer(answer));
  return (
    <div class="actions answer">
      {question.kind === "text" && <textarea rows={3} {...field} />}
      {question.kind === "number" && <input type="text" {...field} />}
      {question.kind === "choice" &&
        question.options.map((option, i) => (
          <Action
            key={i}
            label={option}
            pressed={answer === String(i)}
            onPress={() => onAnswer(String(i))}
          />
        ))}
      <b role="status">
        {isUnreadable ? t("notANumber") : isMarked && verdictOf(question, answer, t)}
      </b>
    </div>
  );
}

import type { JSX } from "preact";
import { parseAnswer } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import type { Question } from "../activity/format.ts";
import { Prose } from "../prose/prose.tsx";

interface Props {
  question: Question;
  answer: string;
  t: Translate;
  /** Absent in a replay. */
  onAnswer?: (answer: string) => void;
}

export function AnswerForm({ question, answer, t, onAnswer }: Props): JSX.Element | null {
  const { kind, options } = question;
  if (kind === "none") return null;
  if (kind === "goal") return <p class="answer hint">{t("figureIsAnswer")}</p>;
  const field = {
    "aria-label": t("yourAnswer"),
    placeholder: t("yourAnswer"),
    autocomplete: "off",
    readOnly: !onAnswer,
    value: answer,
    onInput: (event: { currentTarget: { value: string } }) => onAnswer?.(event.currentTarget.value),
  };
  const isUnreadable = kind === "number" && answer.trim() && Number.isNaN(parseAnswer(answer));
  return (
    <div class="actions answer">
      {kind === "text" && <textarea rows={3} {...field} />}
      {kind === "number" && <input type="text" {...field} />}
      {kind === "choice" &&
        options.map(({ id, text }, i) => (
          <button
            key={id}
            type="button"
            aria-pressed={answer === id}
            onClick={() => onAnswer?.(id)}
          >
            <Prose text={text || t("option", { n: i + 1 })} isInline />
          </button>
        ))}
      <b role="status">{isUnreadable && t("notANumber")}</b>
    </div>
  );
}

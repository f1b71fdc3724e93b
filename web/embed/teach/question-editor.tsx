import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import type { Question } from "../activity/format.ts";

interface Props<Q = Question> {
  question: Q;
  t: Translate;
  onChange: (question: Question) => void;
}

const BLANKS: Record<Question["kind"], Question> = {
  none: { kind: "none" },
  choice: { kind: "choice", options: [], answer: null },
  number: { kind: "number", answer: null, tolerance: 0.01 },
  text: { kind: "text" },
};

function ChoiceFields({
  question,
  t,
  onChange,
}: Props<Question & { kind: "choice" }>): JSX.Element {
  function setOptions(typed: string): void {
    const options = typed
      .split("\n")
      .filter((line) => line.trim())
      .slice(0, 20);
    // The right answer follows its text if lines move, and otherwise keeps its place.
    const moved = options.indexOf(question.options[question.answer ?? -1]);
    const kept = (question.answer ?? -1) in options ? question.answer : null;
    onChange({ ...question, options, answer: moved >= 0 ? moved : kept });
  }
  return (
    <>
      <label class="field">
        {t("options")}
        <textarea
          rows={4}
          defaultValue={question.options.join("\n")}
          onInput={(event) => setOptions(event.currentTarget.value)}
        />
      </label>
      <Select
        label={t("rightAnswer")}
        value={String(question.answer ?? "")}
        options={[
          ["", t("noRightAnswer")],
          ...question.options.map((text, i) => [String(i), text] as const),
        ]}
        onChange={(position) =>
          onChange({ ...question, answer: position ? Number(position) : null })
        }
      />
    </>
  );
}

function NumberFields({
  question,
  t,
  onChange,
}: Props<Question & { kind: "number" }>): JSX.Element {
  const field = (label: string, value: number | null, set: (value: number | null) => void) => (
    <label class="field">
      {label}
      <input
        type="number"
        step="any"
        defaultValue={value ?? ""}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          set(Number.isFinite(valueAsNumber) ? valueAsNumber : null)
        }
      />
    </label>
  );
  return (
    <div class="fields">
      {field(t("rightAnswer"), question.answer, (answer) => onChange({ ...question, answer }))}
      {field(t("tolerance"), question.tolerance, (given) =>
        onChange({ ...question, tolerance: Math.abs(given ?? 0) }),
      )}
    </div>
  );
}

export function QuestionEditor({ question, t, onChange }: Props): JSX.Element {
  const kinds = Object.keys(BLANKS) as Question["kind"][];
  return (
    <>
      <Select
        label={t("question")}
        value={question.kind}
        options={kinds.map((kind) => [kind, t(`question.${kind}`)])}
        onChange={(kind) => onChange(BLANKS[kind])}
      />
      {question.kind === "choice" && <ChoiceFields {...{ question, t, onChange }} />}
      {question.kind === "number" && <NumberFields {...{ question, t, onChange }} />}
    </>
  );
}

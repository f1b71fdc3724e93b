import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { MOST_OPTIONS, newId, type Question, type Step } from "../activity/format.ts";
import type { EditStep } from "./drafts.ts";
import { TextField } from "./inputs.tsx";

interface Props {
  step: Step;
  t: Translate;
  edit: EditStep;
}

type Options = Question["options"];

const KINDS: Question["kind"][] = ["none", "choice", "number", "goal", "text"];

function blankOption(): Options[number] {
  return { id: newId(), text: "" };
}

/** When the right option is removed, none is right until another is chosen. */
function withOptions(step: Step, options: Options): Step {
  const isKept = options.some(({ id }) => id === step.key?.option);
  const key = step.key && (isKept ? step.key : { ...step.key, option: null });
  return { ...step, key, question: { ...step.question, options } };
}

function OptionList({ step, t, edit }: Props): JSX.Element {
  const { options } = step.question;
  const change = (make: (old: Options) => Options, gesture?: unknown): void =>
    edit((latest) => withOptions(latest, make(latest.question.options)), gesture);
  return (
    <>
      {options.map(({ id, text }, i) => (
        <div key={id} class="option">
          <TextField
            label={t("option", { n: i + 1 })}
            value={text}
            onChange={(text, gesture) =>
              change((old) => old.map((one) => (one.id === id ? { id, text } : one)), gesture)
            }
          />
          <button
            type="button"
            aria-label={t("removeOption", { n: i + 1 })}
            onClick={() => change((old) => old.filter((one) => one.id !== id))}
          >
            ×
          </button>
        </div>
      ))}
      <Action
        label={t("addOption")}
        disabled={options.length >= MOST_OPTIONS}
        onPress={() => change((old) => [...old, blankOption()])}
      />
    </>
  );
}

/** A change of kind keeps the options and the key, so changing back brings them back. */
function withKind(step: Step, kind: Question["kind"]): Step {
  const { options } = step.question;
  const isNew = kind === "choice" && options.length === 0;
  const question = { ...step.question, kind, options: isNew ? [0, 1].map(blankOption) : options };
  return { ...step, question };
}

export function QuestionEditor(props: Props): JSX.Element {
  const { step, t, edit } = props;
  return (
    <>
      <Select
        label={t("question")}
        value={step.question.kind}
        options={KINDS.map((kind) => [kind, t(`question.${kind}`)])}
        onChange={(kind) => edit((latest) => withKind(latest, kind))}
      />
      {step.question.kind === "choice" && <OptionList {...props} />}
    </>
  );
}

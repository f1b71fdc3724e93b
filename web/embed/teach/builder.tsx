import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useAwaited } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { type Activity, encode, MOST_STEPS, type Step } from "../activity/format.ts";
import { Player } from "../activity/player.tsx";
import { Reopen } from "./reopen.tsx";
import { StepEditor } from "./step-editor.tsx";
import { TakeAway } from "./take-away.tsx";

interface Props {
  /** From the page's address; null if that was damaged. */
  opened?: Activity | null;
  language: string;
  t: Translate;
  onSave: (code: string) => void;
}

const TABS = ["edit", "preview", "takeAway", "reopen"] as const;
const SAVE_AFTER_MS = 300;

const BLANK_STEP: Step = {
  lesson: "least-squares",
  state: {},
  hidden: [],
  locked: [],
  conceal: "nothing",
  prompt: "",
  question: { kind: "none" },
};
const BLANK: Activity = { version: 1, title: "", steps: [BLANK_STEP] };

function Steps(
  props: Pick<Props, "language" | "t"> & { steps: Step[]; onChange: (steps: Step[]) => void },
): JSX.Element {
  const { steps, language, t, onChange } = props;
  // `visit` changes whenever another step comes under the editor, even at the same position.
  const [{ position, visit }, setPlace] = useState({ position: 0, visit: 0 });
  const [removed, setRemoved] = useState<Step | null>(null);
  const step = steps[position];
  const others = steps.toSpliced(position, 1);

  function arrange(next: Step[], to: number): void {
    onChange(next);
    setPlace({ position: to, visit: visit + 1 });
  }
  const insert = (added: Step): void =>
    arrange(steps.toSpliced(position + 1, 0, added), position + 1);
  const moveTo = (to: number): void => arrange(others.toSpliced(to, 0, step), to);
  function remove(): void {
    setRemoved(step);
    arrange(others, Math.max(position - 1, 0));
  }
  function restore(kept: Step): void {
    insert(kept);
    setRemoved(null);
  }

  const isFull = steps.length >= MOST_STEPS;
  return (
    <>
      <div class="actions">
        {steps.map(({ lesson }, i) => (
          <Action
            key={i}
            label={`${i + 1}. ${t(`title.${lesson}`)}`}
            pressed={i === position}
            onPress={() => arrange(steps, i)}
          />
        ))}
        <Action
          label={t("addStep")}
          disabled={isFull}
          onPress={() => insert({ ...BLANK_STEP, lesson: step.lesson })}
          primary
        />
      </div>
      <StepEditor
        key={visit}
        {...{ step, language, t }}
        onChange={(next) => onChange(steps.with(position, next))}
      />
      <div class="actions">
        <Action label={t("duplicate")} disabled={isFull} onPress={() => insert(step)} />
        <Action
          label={t("moveEarlier")}
          disabled={position === 0}
          onPress={() => moveTo(position - 1)}
        />
        <Action
          label={t("moveLater")}
          disabled={position === others.length}
          onPress={() => moveTo(position + 1)}
        />
        <Action label={t("removeStep")} disabled={others.length === 0} onPress={remove} />
        {removed && (
          <Action label={t("undoRemoval")} disabled={isFull} onPress={() => restore(removed)} />
        )}
      </div>
    </>
  );
}

export function Builder({ opened, language, t, onSave }: Props): JSX.Element {
  const [activity, setActivity] = useState(opened ? { ...opened, work: undefined } : BLANK);
  const [tab, setTab] = useState<(typeof TABS)[number]>("edit");
  const code = useAwaited(() => encode(activity), JSON.stringify(activity)).value;
  useEffect(() => {
    if (!code || activity === BLANK) return;
    const timer = setTimeout(onSave, SAVE_AFTER_MS, code);
    return () => clearTimeout(timer);
  }, [code, activity, onSave]);

  function edit(reopened: Activity): void {
    setActivity({ ...reopened, work: undefined });
    setTab("edit");
  }

  return (
    <div class="tool">
      {opened === null && activity === BLANK && <p class="notice">{t("damagedActivity")}</p>}
      {code === null && <p class="notice">{t("tooLarge")}</p>}
      <div class="tabs">
        {TABS.map((name) => (
          <Action
            key={name}
            label={t(`tab.${name}`)}
            pressed={tab === name}
            onPress={() => setTab(name)}
          />
        ))}
      </div>
      {tab === "edit" && (
        <>
          <label class="field">
            {t("activityTitle")}
            <input
              type="text"
              value={activity.title}
              onInput={(event) => setActivity({ ...activity, title: event.currentTarget.value })}
            />
          </label>
          <Steps
            steps={activity.steps}
            {...{ language, t }}
            onChange={(steps) => setActivity({ ...activity, steps })}
          />
        </>
      )}
      {tab === "preview" && <Player {...{ activity, language, t }} />}
      {tab === "takeAway" && code && <TakeAway {...{ activity, code, language, t }} />}
      {tab === "reopen" && <Reopen {...{ language, t }} onEdit={edit} />}
    </div>
  );
}

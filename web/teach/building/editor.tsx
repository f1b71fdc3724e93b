import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { NotSaving, type SavedWork, Select } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { type Activity, newId } from "../activity/format.ts";
import { privateFile, privateFileName } from "../marking/private-file.ts";
import { blankActivity, withPurpose } from "./drafts.ts";
import { TextField } from "./inputs.tsx";
import { Preview } from "./preview.tsx";
import { Reopen } from "./reopen.tsx";
import { Steps } from "./steps.tsx";
import { TakeAway } from "./take-away.tsx";
import { UndoBar } from "./undo-bar.tsx";

interface Props {
  id: string;
  /** Null until the first change, so that a visit leaves no empty draft behind. */
  draft: SavedWork<Activity | null>;
  language: string;
  t: Translate;
  onOpen: (activity: Activity) => void;
}

const TABS = ["edit", "preview", "takeAway", "reopen"] as const;
const PURPOSES = ["practice", "marks"] as const;

export function Editor({ id, draft, language, t, onOpen }: Props): JSX.Element {
  const blank = useMemo(() => blankActivity(id), [id]);
  const activity = draft.value ?? blank;
  const [tab, setTab] = useState<(typeof TABS)[number]>("edit");
  const edit = (change: (latest: Activity) => Activity, gesture?: unknown): void =>
    draft.update((latest) => change(latest ?? blank), gesture);
  const copy = (): void =>
    onOpen({ ...activity, id: newId(), title: t("copyOf", { title: activity.title }) });
  function reopen(opened: Activity): void {
    onOpen(opened);
    setTab("edit");
  }
  function take(name: typeof tab): void {
    // What is handed out must be a draft that can be found again.
    if (name === "takeAway") edit((latest) => latest);
    setTab(name);
  }

  return (
    <>
      {!draft.isSaving && draft.value && (
        <NotSaving name={privateFileName(activity)} content={privateFile(activity)} t={t} />
      )}
      <div class="tabs">
        {TABS.map((name) => (
          <Action
            key={name}
            label={t(`tab.${name}`)}
            pressed={tab === name}
            onPress={() => take(name)}
          />
        ))}
        <UndoBar work={draft} t={t} hasKeys />
      </div>
      {tab === "edit" && (
        <>
          <div class="fields">
            <TextField
              label={t("activityTitle")}
              value={activity.title}
              onChange={(title, gesture) => edit((latest) => ({ ...latest, title }), gesture)}
            />
            <Select
              label={t("purpose")}
              value={activity.purpose}
              options={PURPOSES.map((purpose) => [purpose, t(`purpose.${purpose}`)])}
              onChange={(purpose) => edit((latest) => withPurpose(latest, purpose))}
            />
            {draft.value && (
              <div class="actions field">
                <Action label={t("copyDraft")} onPress={copy} />
                <Action label={t("deleteDraft")} onPress={() => draft.replace(null)} />
              </div>
            )}
          </div>
          <Steps {...{ activity, language, t, edit }} />
        </>
      )}
      {tab === "preview" && <Preview {...{ activity, language, t }} />}
      {tab === "takeAway" && <TakeAway {...{ activity, language, t }} />}
      {tab === "reopen" && <Reopen {...{ language, t }} onEdit={reopen} />}
    </>
  );
}

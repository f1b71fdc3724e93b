import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAwaited } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { activitiesIn } from "../activity/code.ts";
import { type Activity, hasKey, newId } from "../activity/format.ts";
import { Unsaved } from "../doing/sitting.tsx";
import { FileField, TextField } from "./inputs.tsx";

interface Props {
  language: string;
  t: Translate;
  onEdit: (activity: Activity) => void;
}

/** Shows an earlier activity or a student's work, and makes a draft of it only when asked to. */
export function Reopen({ language, t, onEdit }: Props): JSX.Element {
  const [pasted, setPasted] = useState("");
  const [text, setText] = useState<string | null>(null);
  const found = useAwaited(() => activitiesIn(text ?? ""), text ?? "").value;
  const activity = found?.[0];
  function paste(typed: string): void {
    setPasted(typed);
    setText(typed.trim() || null);
  }
  return (
    <>
      <TextField label={t("pasteLink")} value={pasted} rows={2} onChange={paste} />
      <FileField label={t("chooseFile")} onFiles={async ([file]) => setText(await file.text())} />
      {text !== null && found && !activity && <p class="notice">{t("damagedActivity")}</p>}
      {activity && (
        <>
          {!hasKey(activity) && <p class="notice">{t("keyless")}</p>}
          <p class="actions">
            {hasKey(activity) && (
              <Action label={t("editThis")} onPress={() => onEdit(activity)} primary />
            )}
            <Action label={t("copyThis")} onPress={() => onEdit({ ...activity, id: newId() })} />
          </p>
          <Unsaved key={text} {...{ activity, language, t }} />
        </>
      )}
    </>
  );
}

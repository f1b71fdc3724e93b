import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAwaited } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { type Activity, codeIn, decode } from "../activity/format.ts";
import { Player } from "../activity/player.tsx";

interface Props {
  language: string;
  t: Translate;
  onEdit: (activity: Activity) => void;
}

/** Shows an earlier activity or a student's work, and replaces the draft only when asked to. */
export function Reopen({ language, t, onEdit }: Props): JSX.Element {
  const [code, setCode] = useState<string | null>(null);
  const activity = useAwaited(() => decode(code ?? ""), code ?? "").value;
  const read = (text = ""): void => setCode(text ? codeIn(text) : null);
  return (
    <>
      <label class="field">
        {t("pasteLink")}
        <textarea rows={2} onInput={(event) => read(event.currentTarget.value)} />
      </label>
      <label class="field">
        {t("chooseFile")}
        <input
          type="file"
          accept=".html"
          onChange={async (event) => read(await event.currentTarget.files?.[0]?.text())}
        />
      </label>
      {code !== null && activity === null && <p class="notice">{t("damagedActivity")}</p>}
      {activity && (
        <>
          <p>
            <Action label={t("editThis")} onPress={() => onEdit(activity)} primary />
          </p>
          <Player key={code} {...{ activity, language, t }} />
        </>
      )}
    </>
  );
}

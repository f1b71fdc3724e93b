import type { JSX } from "preact";
import { Copyable, download, siteAddress, useAwaited } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { fileName, pack } from "../activity/code.ts";
import type { Activity } from "../activity/format.ts";
import { unanswered } from "./progress.ts";

export function activityAddress(code: string, language: string): string {
  return `${siteAddress(`${language}/activity.html`)}#activity=${code}`;
}

export function handInName({ title, student }: Activity): string {
  return fileName([title, student?.id ?? "", student?.name ?? ""], "json");
}

function stamped(done: Activity): Activity {
  return { ...done, time: new Date().toISOString() };
}

export function handInFile(done: Activity): string {
  return JSON.stringify(stamped(done));
}

interface Props {
  /** The activity with its work. */
  done: Activity;
  language: string;
  t: Translate;
}

export function HandIn({ done, language, t }: Props): JSX.Element {
  const code = useAwaited(() => pack(stamped(done)), JSON.stringify([done.work, done.student]));
  const missing = unanswered(done, done.work ?? {});
  const save = (): void =>
    download(handInName(done), new Blob([handInFile(done)], { type: "application/json" }));
  return (
    <div class="sheet">
      {missing.length > 0 && <p class="notice">{t("unanswered", { steps: missing.join(", ") })}</p>}
      <p>{t(`aboutHandIn.${done.purpose}`)}</p>
      <Action label={t("saveHandIn")} onPress={save} primary />
      {code.value === null && <p class="notice">{t("tooLarge")}</p>}
      {code.value && (
        <Copyable label={t("handInLink")} text={activityAddress(code.value, language)} t={t} />
      )}
    </div>
  );
}

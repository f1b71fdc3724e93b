import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Copyable, download, iframeSnippet, scriptSnippet } from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import type { Activity } from "../activity/format.ts";
import { activityAddress } from "../activity/player.tsx";
import { singleFile } from "./single-file.ts";

interface Props {
  activity: Activity;
  code: string;
  language: string;
  t: Translate;
}

export function TakeAway({ activity, code, language, t }: Props): JSX.Element {
  const [failure, setFailure] = useState("");
  const address = activityAddress(code, language);
  const script = scriptSnippet("linlab-activity", { lang: language, activity: code });
  const save = (): Promise<void> =>
    singleFile(activity, code, language).then(
      (html) => download("activity.html", new Blob([html], { type: "text/html" })),
      () => setFailure(t("notLoaded")),
    );
  return (
    <>
      {address.startsWith("file:") && <p class="notice">{t("localLinks")}</p>}
      <Copyable label={t("activityLink")} text={address} t={t} />
      <Copyable
        label={t("share.iframe")}
        text={iframeSnippet(address, activity.title || "linlab")}
        t={t}
      />
      <Copyable label={t("share.script")} text={script} t={t} />
      <p>{t("aboutSingleFile")}</p>
      <Action label={t("saveSingleFile")} onPress={save} primary />
      <p class="notice" role="alert">
        {failure}
      </p>
      <p>{t("practiceOnly")}</p>
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  Copyable,
  download,
  iframeSnippet,
  isLocal,
  scriptSnippet,
  useAwaited,
} from "../../kit/host.ts";
import { Action, type Translate } from "../../kit/index.ts";
import { fileName, pack } from "../activity/code.ts";
import { type Activity, studentsCopy } from "../activity/format.ts";
import { activityAddress } from "../doing/hand-in.tsx";
import { privateFile, privateFileName } from "../marking/private-file.ts";
import { scormPackage } from "../scorm/package.ts";
import { activityFile } from "./activity-file.ts";
import { noteFiled } from "./drafts.ts";
import { Warnings } from "./warnings.tsx";

interface Props {
  activity: Activity;
  language: string;
  t: Translate;
}

function ForInstructor({ activity, t }: Props): JSX.Element {
  function save(): void {
    noteFiled(activity);
    download(privateFileName(activity), new Blob([privateFile(activity)]));
  }
  return (
    <>
      <h2>{t("forYou")}</h2>
      <p>{t("aboutPrivateFile")}</p>
      <div class="actions">
        <Action label={t("savePrivateFile")} onPress={save} primary />
        <a href={`mark.html#assignment=${activity.id}`}>{t("markThis")}</a>
      </div>
      <h2>{t("forStudents")}</h2>
    </>
  );
}

function ForStudents({ activity, code, language, t }: Props & { code: string }): JSX.Element {
  const [failure, setFailure] = useState("");
  const address = activityAddress(code, language);
  const script = scriptSnippet("linlab-activity", { lang: language, activity: code });
  const title = activity.title || "linlab";
  const fail = (): void => setFailure(t("notLoaded"));
  const savePage = (): Promise<void> =>
    activityFile(activity, code, language).then(
      (html) => download(fileName([title], "html"), new Blob([html], { type: "text/html" })),
      fail,
    );
  const savePackage = (): Promise<void> =>
    activityFile(activity, code, language, { scorm: "" }).then(
      (html) =>
        download(fileName([title, "scorm"], "zip"), new Blob([scormPackage(activity, html)])),
      fail,
    );
  return (
    <>
      {isLocal(address) && <p class="notice">{t("localActivity")}</p>}
      <p>{t("aboutSingleFile")}</p>
      <div class="actions">
        <Action label={t("saveSingleFile")} onPress={savePage} primary={isLocal(address)} />
        {activity.purpose === "practice" && <Action label={t("saveScorm")} onPress={savePackage} />}
      </div>
      <p class="notice" role="alert">
        {failure}
      </p>
      <Copyable label={t("activityLink")} text={address} t={t} />
      <Copyable label={t("share.iframe")} text={iframeSnippet(address, title)} t={t} />
      <Copyable label={t("share.script")} text={script} t={t} />
      <p>{t(`aboutCopy.${activity.purpose}`)}</p>
    </>
  );
}

export function TakeAway(props: Props): JSX.Element {
  const { activity, t } = props;
  const copy = studentsCopy(activity);
  const code = useAwaited(() => pack(copy), JSON.stringify(copy)).value;
  return (
    <>
      {activity.purpose === "marks" && <ForInstructor {...props} />}
      {code === null && <p class="notice">{t("tooLarge")}</p>}
      {code && <ForStudents {...props} activity={copy} code={code} />}
      <Warnings {...props} />
    </>
  );
}

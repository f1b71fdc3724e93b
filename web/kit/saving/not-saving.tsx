import type { JSX } from "preact";
import { download } from "../download.ts";
import { Action } from "../figure/parts.tsx";
import type { Translate } from "../lesson.ts";

interface Props {
  /** The name of the file. */
  name: string;
  /** The work as text, which is also shown since a sandbox blocks downloads; or a way to pack it. */
  content: string | (() => Promise<Blob>);
  t: Translate;
}

/** Shown in place of silence when there is work that the browser will not keep. */
export function NotSaving({ name, content, t }: Props): JSX.Element {
  const isText = typeof content === "string";
  const save = async (): Promise<void> =>
    download(name, isText ? new Blob([content]) : await content());
  return (
    <div class="not-saving">
      <p class="notice" role="status">
        {t("notSaving")}
      </p>
      <Action label={t("saveWork")} onPress={save} />
      {isText && <textarea readOnly rows={1} aria-label={t("workAsText")} value={content} />}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { assets, type Editor, loadAsset } from "../assets.ts";
import { useExperiment } from "../context.ts";
import { download } from "../download.ts";
import { Action } from "../figure/parts.tsx";
import { NotSaving } from "../saving/not-saving.tsx";
import { AS_TEXT } from "../saving/saved-work.ts";
import { useSavedWork } from "../saving/use-saved-work.ts";
import { Html } from "../text.tsx";
import { OutputItem } from "./output.tsx";
import { startCell } from "./runner.ts";
import type { Message } from "./runtime.ts";

const ENDINGS: Partial<Record<Message["kind"], string>> = {
  done: "ok",
  error: "error",
  stopped: "error",
};

/** Static code, which becomes an editor on the first touch. */
function useEditableCode(slug: string, original: string) {
  const { t } = useExperiment();
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor | null>(null);
  const work = useSavedWork({ key: `cell:${slug}`, initial: original, spelling: AS_TEXT });
  const inEditor = useRef(work.value);
  const [isEditing, setEditing] = useState(false);

  function change(code: string): void {
    inEditor.current = code;
    work.set(code);
  }

  async function edit(takesFocus: boolean): Promise<void> {
    await loadAsset("editor.js");
    if (editor.current || !host.current) return;
    inEditor.current = work.value;
    editor.current = assets().edit(host.current, work.value, t("cell.code"), change);
    setEditing(true);
    if (takesFocus) host.current.querySelector<HTMLElement>("[contenteditable]")?.focus();
  }

  // The code also changes by Restore, by its undo and in other tabs.
  useLayoutEffect(() => {
    if (!editor.current && work.value !== original) void edit(false);
    if (work.value !== inEditor.current) editor.current?.setCode(work.value);
  }, [work.value]);

  return { host, work, isEditing, edit: () => void edit(true) };
}

export function Cell(): JSX.Element {
  const { text, t } = useExperiment();
  const { slug, code: original } = text;
  const { host, work, isEditing, edit } = useEditableCode(slug, original);
  const code = work.value;
  const isEdited = code !== original;
  const [messages, setMessages] = useState<Message[] | null>(null);
  const stop = useRef(() => {});
  const ending = messages?.map(({ kind }) => ENDINGS[kind]).find(Boolean);
  const post = (message: Message): void => setMessages((seen) => [...(seen ?? []), message]);

  function run(): void {
    stop.current();
    setMessages([]);
    stop.current = startCell(code, post);
  }

  function interrupt(): void {
    stop.current();
    post({ kind: "stopped" });
  }

  const save = (): void => download(`${slug}.js`, new Blob([code], { type: "text/javascript" }));
  return (
    <div class="cell">
      <div ref={host} />
      {!isEditing && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the Edit button does the same.
        <div onClick={edit}>
          <Html html={text.blocks.code} />
        </div>
      )}
      <div class="actions">
        <button type="button" class="primary" data-run="" onClick={run}>
          {t("cell.run")}
        </button>
        {messages && !ending && <Action label={t("cell.stop")} onPress={interrupt} />}
        {!isEditing && <Action label={t("cell.edit")} onPress={edit} />}
        {(isEdited || work.history.canUndo) && (
          <Action
            label={t(isEdited ? "cell.restore" : "cell.bringBack")}
            onPress={isEdited ? () => work.replace(original) : work.undo}
          />
        )}
        <Action label={t("saveFile")} onPress={save} />
      </div>
      {isEdited && !work.isSaving && <NotSaving name={`${slug}.js`} content={code} t={t} />}
      <div class="output" role="log" data-output={ending}>
        {messages?.map((message, i) => (
          <OutputItem key={i} message={message} />
        ))}
      </div>
    </div>
  );
}

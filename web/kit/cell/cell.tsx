import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { assets, type Editor, loadAsset } from "../assets.ts";
import { useExperiment } from "../context.ts";
import { download } from "../download.ts";
import { Action } from "../figure/parts.tsx";
import { recall, remember } from "../saving/storage.ts";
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
  const [code, setCode] = useState(original);
  const [isEditing, setEditing] = useState(false);

  function change(next: string): void {
    setCode(next);
    remember(`cell:${slug}`, next === original ? null : next);
  }

  async function edit(start: string, takesFocus: boolean): Promise<void> {
    await loadAsset("editor.js");
    if (editor.current || !host.current) return;
    editor.current = assets().edit(host.current, start, t("cell.code"), change);
    setEditing(true);
    if (takesFocus) host.current.querySelector<HTMLElement>("[contenteditable]")?.focus();
  }

  useEffect(() => {
    const saved = recall(`cell:${slug}`);
    if (saved === null) return;
    setCode(saved);
    void edit(saved, false);
  }, [slug]);

  const restore = (): void => editor.current?.setCode(original);
  return { host, code, isEditing, restore, edit: () => void edit(code, true) };
}

export function Cell(): JSX.Element {
  const { text, t } = useExperiment();
  const { slug, code: original } = text;
  const { host, code, isEditing, edit, restore } = useEditableCode(slug, original);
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
        {code !== original && <Action label={t("cell.restore")} onPress={restore} />}
        <Action label={t("saveFile")} onPress={save} />
      </div>
      <div class="output" role="log" data-output={ending}>
        {messages?.map((message, i) => (
          <OutputItem key={i} message={message} />
        ))}
      </div>
    </div>
  );
}

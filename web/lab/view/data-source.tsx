import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AS_TEXT, useSavedWork } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { FIRST_SAMPLE, SAMPLES } from "../samples.ts";
import { Desk, storedDesks, timeOf } from "../shelf.ts";
import { textSource } from "../work.ts";
import { useLab, useStrings } from "./context.ts";
import { Remove } from "./fields.tsx";
import { Painting } from "./painting.tsx";

export const TABLE_FILES = ".csv,.tsv,.txt,.dat,.xlsx";

interface ChooserProps {
  label: string;
  accept: string;
  onChoose: (file: File) => void;
}

/** A button that is a file input. */
export function FileChooser({ label, accept, onChoose }: ChooserProps): JSX.Element {
  function choose(input: HTMLInputElement): void {
    if (input.files?.[0]) onChoose(input.files[0]);
    input.value = "";
  }
  return (
    <label class="chooser">
      {label}
      <input type="file" accept={accept} onChange={(event) => choose(event.currentTarget)} />
    </label>
  );
}

function FromClipboard(): JSX.Element {
  const t = useStrings();
  const { bring } = useLab();
  const text = useSavedWork({ key: "lab-pasted", initial: "", spelling: AS_TEXT });
  return (
    <>
      <label class="field">
        {t("pasteData")}
        <textarea
          rows={6}
          value={text.value}
          onInput={(event) => text.set(event.currentTarget.value, "typing")}
        />
      </label>
      <Action
        label={t("useData")}
        disabled={!text.value}
        onPress={() => bring(textSource("pasted.tsv", text.value))}
        primary
      />
    </>
  );
}

function FromSamples(): JSX.Element {
  const t = useStrings();
  const { moveTo } = useLab();
  return (
    <div class="samples">
      {Object.keys(SAMPLES).map((id) => (
        <button key={id} type="button" onClick={() => moveTo(new Desk(id))}>
          <b>{t(`sample.${id}`)}</b> <small>{t(`credit.${SAMPLES[id].file}`)}</small>
        </button>
      ))}
    </div>
  );
}

function FromShelf(): JSX.Element {
  const t = useStrings();
  const lab = useLab();
  const [removed, setRemoved] = useState<{ name: string; restore: () => Promise<void> }>();
  async function remove(desk: Desk, name: string): Promise<void> {
    setRemoved({ name, restore: await desk.remove() });
    if (desk.id === lab.desk.id) lab.moveTo(new Desk(FIRST_SAMPLE), { keepsMenu: true });
  }
  const restore = (): unknown => removed?.restore().then(() => setRemoved(undefined));
  const when = (desk: Desk): string =>
    timeOf(desk).toLocaleString(document.documentElement.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
  return (
    <>
      <p class="aside">{t("aboutShelf")}</p>
      <ul class="shelf">
        {storedDesks().map((desk) => {
          const name = desk.first?.reading.name ?? "";
          return (
            <li key={desk.id}>
              <button type="button" onClick={() => lab.moveTo(desk)}>
                {name} <small>{when(desk)}</small>
              </button>
              <Remove name={t("removeWork", { name })} onPress={() => remove(desk, name)} />
            </li>
          );
        })}
      </ul>
      <p class="actions" role="status">
        {removed && t("removedWork", { name: removed.name })}
        {removed && <Action label={t("bringBack")} onPress={restore} />}
      </p>
    </>
  );
}

const WAYS = { paste: FromClipboard, paint: Painting, sample: FromSamples, shelf: FromShelf };

/** The ways to bring data. The open one closes when its data arrive. */
export function DataSource(): JSX.Element {
  const t = useStrings();
  const lab = useLab();
  const { menu, setMenu } = lab;
  const Way = WAYS[menu as keyof typeof WAYS];
  return (
    <>
      <div class="toolbar">
        <div class="actions">
          <FileChooser
            label={t("way.file")}
            accept={`${TABLE_FILES},.linlab`}
            onChoose={lab.bringFile}
          />
          {Object.keys(WAYS).map((name) => (
            <Action
              key={name}
              label={t(`way.${name}`)}
              pressed={menu === name}
              onPress={() => setMenu(menu === name ? undefined : name)}
            />
          ))}
          <small>{t("dropData")}</small>
        </div>
        <div class="actions">
          <Action label={t("undo")} disabled={!lab.canUndo} onPress={lab.undo} />
          <Action label={t("redo")} disabled={!lab.canRedo} onPress={lab.redo} />
        </div>
      </div>
      {Way && (
        <div class="way">
          <Way />
        </div>
      )}
    </>
  );
}

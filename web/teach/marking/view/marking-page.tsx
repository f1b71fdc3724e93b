import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Action, type Translate } from "../../../kit/index.ts";
import { FileField } from "../../building/inputs.tsx";
import { allDrafts, useDraft } from "../../building/use-draft.ts";
import type { GivenFile } from "../intake.ts";
import { readPrivateFile } from "../private-file.ts";
import { ClassView } from "./class-view.tsx";
import { addHandIns, type Opened, openPrivateFile } from "./desk.ts";
import { droppedFiles, given } from "./dropped.ts";

interface Props {
  /** The id of the assignment that the address names. */
  first: string;
  language: string;
  t: Translate;
}

const textOf = ({ bytes }: GivenFile): string => new TextDecoder().decode(bytes);

function useDrops(onFiles: (files: GivenFile[]) => void): void {
  useEffect(() => {
    const watching = new AbortController();
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void droppedFiles(event.dataTransfer).then(onFiles);
    };
    for (const type of ["dragover", "drop"] as const) {
      addEventListener(type, take, { signal: watching.signal });
    }
    return () => watching.abort();
  }, [onFiles]);
}

export function MarkingPage({ first, language, t }: Props): JSX.Element {
  const [{ id = "", report, undo, insist }, setOpened] = useState<Opened>({ id: first });
  const [early, setEarly] = useState<GivenFile[]>([]);
  const [pasted, setPasted] = useState("");
  const draft = useDraft(id, "assignment");
  const assignment = draft.value?.purpose === "marks" ? draft.value : null;

  useEffect(() => {
    if (!assignment || early.length === 0) return;
    setEarly([]);
    void addHandIns(id, early);
  }, [assignment, id, early]);

  const openKey = (file: GivenFile): void => setOpened({ id, ...openPrivateFile(textOf(file)) });
  const add = (files: GivenFile[]): void => setEarly((earlier) => [...earlier, ...files]);
  function sort(files: GivenFile[]): void {
    const isKey = (file: GivenFile): boolean =>
      /^[^/]*\.json$/i.test(file.name) && typeof readPrivateFile(textOf(file)) !== "string";
    // A student could hand in a key of their own, so one among many files never replaces yours.
    const keys = assignment && files.length > 1 ? [] : files.filter(isKey);
    if (keys.length === 1) openKey(keys[0]);
    add(keys.length === 1 ? files.filter((file) => file !== keys[0]) : files);
  }
  useDrops(sort);
  function addLinks(): void {
    const links = pasted.split("\n").filter((line) => line.trim());
    const time = new Date().toLocaleTimeString(language);
    add(
      links.map((line, i) => ({
        name: t("pastedLink", { n: i + 1, time }),
        bytes: new TextEncoder().encode(line),
      })),
    );
    setPasted("");
  }

  const otherwise = undo ?? insist;
  const known = allDrafts().filter(({ purpose }) => purpose === "marks");
  return (
    <div class="tool marking">
      <div class="intake">
        <section class="drop">
          <h2>{t("yourKey")}</h2>
          <FileField
            label={t("choosePrivateFile")}
            onFiles={async ([file]) => openKey(await given(file))}
          />
          {known.length > 0 && (
            <div class="actions" role="group" aria-label={t("knownAssignments")}>
              <span>{t("knownAssignments")}</span>
              {known.map((one) => (
                <Action
                  key={one.id}
                  label={one.title || t("untitled")}
                  pressed={one.id === id}
                  onPress={() => setOpened({ id: one.id })}
                />
              ))}
            </div>
          )}
        </section>
        <section class="drop">
          <h2>{t("handIns")}</h2>
          <FileField
            label={t("chooseHandIns")}
            multiple
            onFiles={async (files) => add(await Promise.all(files.map((file) => given(file))))}
          />
          <label class="field">
            {t("pasteHandIns")}
            <textarea
              rows={1}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </label>
          <Action label={t("addLinks")} disabled={!pasted.trim()} onPress={addLinks} />
        </section>
      </div>
      <p class="notice" role="status">
        {report && t(report)}
        {!assignment && early.length > 0 && ` ${t("needsKey")}`}
      </p>
      {otherwise && (
        <Action
          label={t(undo ? "undoReplacement" : "takeOlderKey")}
          onPress={() => {
            otherwise();
            setOpened({ id });
          }}
        />
      )}
      {assignment && <ClassView key={id} {...{ assignment, draft, language, t }} />}
    </div>
  );
}

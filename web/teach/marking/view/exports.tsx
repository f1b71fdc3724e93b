import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { download, Select } from "../../../kit/host.ts";
import { Action } from "../../../kit/index.ts";
import { fileName } from "../../activity/code.ts";
import { noteFiled } from "../../building/drafts.ts";
import { FileField } from "../../building/inputs.tsx";
import { loadRenderer } from "../../prose/prose.tsx";
import { feedbackPages } from "../feedback.tsx";
import { fillSheet, likelyColumn, remarksInWords } from "../fill-sheet.ts";
import { gradebook } from "../gradebook.ts";
import { privateFileName } from "../private-file.ts";
import { readSheet, type Sheet } from "../sheet.ts";
import type { Context } from "./context.ts";
import { given } from "./dropped.ts";

interface Props extends Context {
  /** Nothing is saved from marks that are being made again. */
  isFresh: boolean;
  /** The private file, with the marking. */
  kept: () => string;
}

const saveCsv = (name: string, text: string): void =>
  download(name, new Blob([text], { type: "text/csv" }));

function FilledSheet(props: Props & { sheet: Sheet; name: string }): JSX.Element {
  const { assignment, results, isFresh, sheet, name, t } = props;
  const [column, setColumn] = useState(() => likelyColumn(sheet, assignment.title));
  const { text, count, remarks } = useMemo(
    () => fillSheet(sheet, column, assignment, results),
    [sheet, column, assignment, results],
  );
  return (
    <div class="sheet">
      {sheet.platform === "canvas" && (
        <Select
          label={t("canvasColumn")}
          value={String(column?.index ?? "")}
          options={[
            ["", t("newColumn")],
            ...sheet.columns.map(({ index, title }) => [String(index), title] as const),
          ]}
          onChange={(index) => setColumn(sheet.columns.find((one) => String(one.index) === index))}
        />
      )}
      <p role="status">
        {t("filled", { n: count, of: sheet.people.length })}
        {column?.most ? ` ${t("scaledTo", { most: String(column.most) })}` : ""}
      </p>
      {remarksInWords(remarks, t).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Action
        label={t(`saveFilled.${sheet.platform}`)}
        disabled={!isFresh}
        onPress={() =>
          saveCsv(fileName([name.replace(/\.\w+$/, ""), t("filledName")], "csv"), text)
        }
        primary
      />
    </div>
  );
}

export function Exports(props: Props): JSX.Element {
  const { assignment, results, isFresh, kept, t } = props;
  const [opened, setOpened] = useState<{ sheet: Sheet | string; name: string; at: number }>();
  const [failure, setFailure] = useState("");
  const named = (what: string, extension: string): string =>
    fileName([assignment.title, t(what)], extension);

  async function saveFeedback(): Promise<void> {
    const render = await loadRenderer().catch(() => setFailure(t("notLoaded")));
    if (!render) return;
    const pages = [...feedbackPages(results, { ...props, render })];
    const zip = zipSync(Object.fromEntries(pages.map(([name, html]) => [name, strToU8(html)])));
    download(named("feedbackName", "zip"), new Blob([zip as Uint8Array<ArrayBuffer>]));
  }
  function saveMarking(): void {
    noteFiled(assignment);
    download(privateFileName(assignment), new Blob([kept()]));
  }
  async function openSheet([file]: File[]): Promise<void> {
    setOpened({ sheet: readSheet((await given(file)).bytes), name: file.name, at: Date.now() });
  }

  const sheet = opened?.sheet;
  return (
    <>
      <h2>{t("takeGrades")}</h2>
      <div class="actions">
        <Action
          label={t("saveGradebook")}
          disabled={!isFresh}
          onPress={() => saveCsv(named("gradesName", "csv"), gradebook(assignment, results, t))}
          primary
        />
        <Action label={t("saveFeedback")} disabled={!isFresh} onPress={saveFeedback} />
        <Action label={t("saveMarking")} onPress={saveMarking} />
      </div>
      <FileField label={t("chooseSheet")} onFiles={openSheet} />
      <p class="notice" role="alert">
        {typeof sheet === "string" ? t(sheet) : failure}
      </p>
      {opened && typeof sheet === "object" && (
        <FilledSheet key={opened.at} {...props} sheet={sheet} name={opened.name} />
      )}
    </>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useLiveExperiment } from "../context.ts";
import { download } from "../download.ts";
import { Action } from "../figure/parts.tsx";

/** A lesson's table holds only numbers under plain names, so nothing needs quoting. */
function toCsv(columns: Readonly<Record<string, number[]>>, names = Object.keys(columns)): string {
  const all = names.map((name) => columns[name]);
  const rows = all[0].map((_, i) => all.map((column) => column[i]));
  return [names, ...rows].map((row) => `${row.join(",")}\n`).join("");
}

/** `only` names the columns to offer; by default, all of the lesson's table. */
export function DataExport({ only }: { only?: string[] }): JSX.Element {
  const { lesson, result, text, t } = useLiveExperiment();
  const [isOpen, setOpen] = useState(false);
  const csv = isOpen ? toCsv(lesson.table(result).columns, only) : "";
  const save = (): void => download(`${text.slug}.csv`, new Blob([csv], { type: "text/csv" }));
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("dataAsCsv")}</summary>
      <textarea readOnly rows={8} aria-label={t("dataAsCsv")} value={csv} />
      <Action label={t("saveFile")} onPress={save} />
    </details>
  );
}

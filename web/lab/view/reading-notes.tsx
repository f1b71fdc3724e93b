import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import { Action, type Table, type Translate } from "../../kit/index.ts";
import type { Reading } from "../work.ts";
import { useLab, useOverview, useStrings } from "./context.ts";
import { EncodingMenu } from "./problem.tsx";

type Note = Table["notes"][number];

const MOST_LISTED = 8;

export function listed(items: readonly unknown[], t: Translate): string {
  const shown = items.slice(0, MOST_LISTED).join(t("comma"));
  return items.length > MOST_LISTED ? `${shown}…` : shown;
}

function wordsOf(note: Note, t: Translate): string {
  const values = Object.entries(note).map(([name, value]) => [
    name,
    Array.isArray(value) ? listed(value, t) : String(value),
  ]);
  let key: string = note.code;
  if (note.code === "skipped-rows") key = `skipped.${note.kind}`;
  if (note.code === "renamed-column" && note.from === "") key = "unnamed-column";
  return t(`read.${key}`, Object.fromEntries(values));
}

/** The way to take back what the reader of the file decided, where there is one. */
function reversalOf(note: Note, { keep = [], skip }: Reading): Partial<Reading> | undefined {
  if (note.code === "no-header") return { header: note.line };
  if (note.code === "merged-levels") return { letterCase: "keep" };
  if (note.code !== "skipped-rows") return undefined;
  if (note.kind === "asked") return { skip: skip?.filter((line) => !note.lines.includes(line)) };
  return ["total", "footer"].includes(note.kind) ? { keep: [...keep, ...note.lines] } : undefined;
}

/** All that was skipped, renamed or converted. Missing cells are counted with their columns. */
export function ReadingNotes(): JSX.Element {
  const t = useStrings();
  const { work, reread } = useLab();
  const { notes } = useOverview();
  const { reading } = work;
  const sheets = notes.find((note) => note.code === "several-sheets");
  const told = notes.filter(({ code }) => code !== "missing-cells" && code !== "several-sheets");
  return (
    <>
      <div class="fields">
        {reading.encoding && <EncodingMenu reading={reading} onChange={reread} />}
        {sheets && (
          <Select
            label={t("sheet")}
            value={sheets.sheet}
            options={sheets.sheets.map((name) => [name, name])}
            onChange={(sheet) =>
              reread({ sheet, types: [], header: undefined, skip: undefined, keep: undefined })
            }
          />
        )}
      </div>
      {told.length > 0 && (
        <details class="reading-notes" open={told.length <= 6}>
          <summary>{t("readingNotes", { count: told.length })}</summary>
          <ul>
            {told.map((note, i) => {
              const reversal = reversalOf(note, reading);
              return (
                <li key={i} data-note={note.code}>
                  {wordsOf(note, t)}{" "}
                  {reversal && (
                    <Action label={t(`unread.${note.code}`)} onPress={() => reread(reversal)} />
                  )}
                </li>
              );
            })}
          </ul>
        </details>
      )}
    </>
  );
}

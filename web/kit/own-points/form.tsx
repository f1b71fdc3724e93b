import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { LinlabError } from "../../api/error.ts";
import { readTable, type Table } from "../../api/tables/read-table.ts";
import { type Experiment, ownEdits, Select, useAwaited, useExperiment } from "../../kit/host.ts";
import { Action, type PointSet, type Translate } from "../../kit/index.ts";
import { guessColumns, rolesOf, rowsOf } from "./rows.ts";

function read(source: string | File): Promise<Table> {
  if (typeof source === "string") return readTable(new TextEncoder().encode(source));
  return source.arrayBuffer().then((bytes) => readTable(bytes, { name: source.name }));
}

const EXPLAINED = [
  "mixed-column",
  "several-tables",
  "ragged-columns",
  "ambiguous-number",
  "no-rows",
  "too-large",
];

function describe({ code, row, column = "" }: LinlabError, t: Translate): string {
  const cause = t(`unread.${EXPLAINED.includes(code) ? code : "other"}`, { column });
  return row ? t("atLine", { line: row, cause }) : cause;
}

/** One change, so that one undo brings the sample back. False if the figure refuses the rows. */
function replaceSample(experiment: Experiment, rows: number[][]): boolean {
  const { lesson, engine } = experiment;
  const fields = Object.keys(lesson.state);
  const field = fields.find((name) => lesson.state[name].spec.kind === "edits") as string;
  const change = { [field]: ownEdits(rows) };
  try {
    const state = { ...experiment.state, ...change };
    const result = lesson.compute(state, engine);
    Object.assign(change, lesson.suitPoints?.({ state, result }, engine));
  } catch {
    // The change below is refused in the same way, and says why.
  }
  return experiment.change(change);
}

/** Takes pasted cells or a file, and puts their rows in place of the lesson's sample. */
export function PointsForm({ points, t }: { points: PointSet; t: Translate }): JSX.Element {
  const experiment = useExperiment();
  const [pasted, setPasted] = useState("");
  const [file, setFile] = useState<File>();
  const [picked, setPicked] = useState<string[]>([]);
  const [report, setReport] = useState("");
  const source = file ?? pasted;
  const key = file ? `${file.name} ${file.lastModified}` : pasted;
  const columns = useAwaited(() => read(source), key).value?.columns;
  const roles = rolesOf(points);
  const labelOf = (j: number): string =>
    points.classCount && j === roles.length - 1 ? t("class") : roles[j];
  const choose = (from: Table["columns"]): string[] =>
    guessColumns(from, points).map((guess, j) =>
      Object.hasOwn(from, picked[j] ?? "") ? picked[j] : guess,
    );

  async function use(): Promise<void> {
    let table: Table;
    try {
      table = await read(source);
    } catch (error) {
      return setReport(describe(error as LinlabError, t));
    }
    const { rows, remarks } = rowsOf(table.columns, choose(table.columns), points);
    const isRefused = rows && !replaceSample(experiment, rows);
    const said = remarks.map(({ key, values }) => t(key, values));
    const lines = table.notes.flatMap((note) => (note.code === "skipped-rows" ? note.lines : []));
    if (rows && lines.length > 0) said.push(t("skipped", { lines: lines.join(", ") }));
    setReport(isRefused ? experiment.notice : said.join(" "));
  }

  function paste(text: string): void {
    setPasted(text);
    setFile(undefined);
  }

  return (
    <div class="sheet own-points">
      <label class="field">
        {points.mostFeatures
          ? t("aboutTable", { most: points.mostFeatures })
          : t("about", { names: roles.map((_, j) => labelOf(j)).join(", ") })}
        <textarea rows={4} value={pasted} onInput={(event) => paste(event.currentTarget.value)} />
      </label>
      <label class="field">
        {t("file")}
        {/* Pasting takes the file's place, so the key empties this field. */}
        <input
          key={pasted}
          type="file"
          onChange={(event) => setFile(event.currentTarget.files?.[0])}
        />
      </label>
      <div class="actions">
        {columns &&
          choose(columns).map((name, j, all) => (
            <Select
              key={j}
              label={labelOf(j)}
              value={name}
              options={Object.keys(columns).map((column) => [column, column])}
              onChange={(next) => setPicked(all.with(j, next))}
            />
          ))}
        <Action label={t("use")} onPress={use} primary />
      </div>
      <p class="notice" role="status">
        {report}
      </p>
    </div>
  );
}

// Lab files of format 1. They listed features in place of a formula, and their tables were read
// more literally, so the reading is set to give the table that the models were made on.
import * as v from "valibot";
import type { Table } from "../../api/index.ts";
import { isWorkbook } from "../../api/tables/options.ts";
import { firstRows } from "../../api/tables/rows.ts";
import { worksheets } from "../../api/tables/workbook.ts";
import { problemOf } from "../problem.ts";
import { mainEffects, printed, quoted } from "../terms.ts";
import {
  type Candidate,
  MOST_MODELS,
  Model,
  Optimizer,
  planOf,
  Reading,
  type Source,
  type Work,
} from "../work.ts";
import { read } from "./table.ts";

const OldCandidate = v.strictObject({
  features: v.array(v.string()),
  model: Model,
  optimizer: Optimizer,
});

export const Format1 = v.strictObject({
  version: v.literal(1),
  reading: v.pick(Reading, ["name", "encoding", "decimal", "sheet", "types"]),
  plan: v.strictObject({
    target: v.string(),
    validation: v.picklist(["holdout", "folds", "none"]),
    candidates: v.pipe(v.array(OldCandidate), v.minLength(1), v.maxLength(MOST_MODELS)),
  }),
});

function candidateOf(target: string, old: v.InferOutput<typeof OldCandidate>): Candidate {
  const { features, optimizer } = old;
  const { intercept, offset, degree, ...rest } = old.model;
  const outline = { ...mainEffects(target, features), intercept: intercept !== false };
  const written = (text: string) => ({ name: text, text, columns: [] });
  if (typeof offset === "string") outline.offsets = [written(`offset(${quoted(offset)})`)];
  const hasPowers = rest.kind !== "svm" && features.length === 1 && Number(degree) > 1;
  if (hasPowers) outline.terms = [[written(`poly(${quoted(features[0])}, ${degree}, raw = TRUE)`)]];
  const model = (hasPowers || degree === undefined ? rest : { ...rest, degree }) as Model;
  return { target, formula: printed(outline), model, optimizer };
}

function typed(reading: Reading, column: string, type: "number" | "text"): Reading {
  const isSet = reading.types.some(([name]) => name === column);
  return isSet ? reading : { ...reading, types: [...reading.types, [column, type]] };
}

const CONVERTED = ["identifiers", "dates", "times", "unit"];

/** Takes back what the table's notes say was changed. */
async function undone({ reading, bytes }: Source, { notes }: Table): Promise<Reading> {
  const headless = notes.find((note) => note.code === "no-header")?.line;
  const header = headless ?? notes.find((note) => note.code === "joined-header")?.lines[0];
  if (header) return { ...reading, header };
  const names = notes.flatMap((note) =>
    CONVERTED.includes(note.code) && "column" in note ? note.column : [],
  );
  const unset = names.filter((column) => !reading.types.some(([name]) => name === column));
  if (unset.length === 0) return reading;
  // Such a column was numbers if its cells are plain digits, and otherwise text.
  const asText = unset.reduce((next, column) => typed(next, column, "text"), reading);
  const { columns } = await read({ reading: asText, bytes });
  const typeOf = (column: string) =>
    columns[column].every((cell) => /^\d*(\.\d+)?$/.test(String(cell ?? ""))) ? "number" : "text";
  return unset.reduce((next, column) => typed(next, column, typeOf(column)), reading);
}

/** The first with a table, hidden or not. */
function firstSheet(bytes: Uint8Array): string | undefined {
  const sheets = worksheets(bytes).map(({ name, source }) => ({
    name,
    top: firstRows(source.rows),
  }));
  const used = sheets.filter(({ top }) => top.length > 1);
  return (used.find(({ top }) => top.some(({ cells }) => cells.length > 1)) ?? used[0])?.name;
}

async function readingOf(old: Reading, bytes: Uint8Array): Promise<Reading> {
  const own = isWorkbook({ name: old.name })
    ? { encoding: undefined, sheet: old.sheet ?? firstSheet(bytes) }
    : { sheet: undefined };
  let reading: Reading = { ...old, ...own, letterCase: "keep", totals: "keep" };
  for (;;) {
    const next = await read({ reading, bytes }).then(
      (table) => undone({ reading, bytes }, table),
      (error): Reading => {
        const { code, column, row } = problemOf(error);
        if (code === "ambiguous-date" && column !== undefined)
          return typed(reading, column, "text");
        if (code === "ambiguous-header") return { ...reading, header: row };
        return {
          ...reading,
          types: reading.types.filter(([name]) => code !== "unknown-column" || name !== column),
        };
      },
    );
    if (JSON.stringify(next) === JSON.stringify(reading)) return reading;
    reading = next;
  }
}

export async function fromFormat1(
  old: v.InferOutput<typeof Format1>,
  bytes: Uint8Array,
): Promise<Work> {
  const { target, validation } = old.plan;
  const candidates = old.plan.candidates.map((candidate) => candidateOf(target, candidate));
  const plan = { ...planOf(candidates[0], validation), candidates };
  return { version: 2, reading: await readingOf(old.reading, bytes), plan };
}

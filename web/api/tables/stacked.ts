import { LinlabError } from "../error.ts";
import { filled, isValue, isWord, type Row, type Source, textOf } from "./rows.ts";
import type { Shape } from "./shape.ts";

/** The header of a second table, if this line holds that or its title. */
function secondHeader(source: Source, shape: Shape, line: number): Row | undefined {
  const rows: Row[] = [];
  source.rows((row) => row.line < line || rows.push(row) < 3);
  const hasTitle = rows.length === 3 && filled(rows[0]).length === 1 && rows[0].followsGap;
  const [header, first] = rows.slice(Number(hasTitle));
  if (!first?.cells.some(isValue)) return undefined;
  const names = filled(header);
  // One row of words among the data is set apart by nothing.
  const isSetApart = rows[0].followsGap || shape.misfits(header) > 1;
  return isSetApart && names.length > 1 && names.every(isWord) ? header : undefined;
}

/** A row may be unlike those above because another table begins there, which is then the cause. */
export function withTrueCause(error: unknown, source: Source, shape: Shape): unknown {
  if (!(error instanceof LinlabError) || error.row === undefined) return error;
  if (error.code !== "mixed-column" && error.code !== "ragged-columns") return error;
  const header = secondHeader(source, shape, error.row);
  if (!header) return error;
  const reason = `"${textOf(header).slice(0, 80)}" begins a second table; give each table a file or a sheet of its own, or give this line as the header`;
  return new LinlabError("several-tables", reason, { row: header.line });
}

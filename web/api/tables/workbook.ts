import { unzipSync, zipSync } from "fflate";
import readXlsx from "read-excel-file/universal";
import { LinlabError, requireOption } from "../error.ts";
import type { Cell } from "./cells.ts";
import { filledCount, type Rows } from "./rows.ts";

const MOST_UNPACKED_BYTES = 400_000_000;

/** The same archive, uncompressed: the reader would start workers to inflate it, where it may not. */
function unpacked(bytes: Uint8Array): Uint8Array {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      size += originalSize;
      if (size <= MOST_UNPACKED_BYTES) return /\.(xml|rels)$/.test(name);
      throw new LinlabError("too-large", "the workbook unpacks to more than the limit of 400 MB");
    },
  });
  return zipSync(files, { level: 0 });
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  return String(value ?? "").trim();
}

/** The sheet of this name, or the first that holds a table. `sheets` lists those that hold one. */
export async function workbookRows(
  bytes: Uint8Array,
  name?: string,
): Promise<{ rows: Rows; sheet: string; sheets: string[] }> {
  let all: Awaited<ReturnType<typeof readXlsx<number>>>;
  try {
    all = await readXlsx(new Blob([unpacked(bytes) as Uint8Array<ArrayBuffer>]));
  } catch (error) {
    if (error instanceof LinlabError) throw error;
    throw new LinlabError(
      "unreadable-file",
      "it is not an xlsx workbook; save it again as xlsx or CSV",
    );
  }
  const filled = all.filter(({ data }) => data.length > 1);
  const chosen =
    name === undefined
      ? (filled.find(({ data }) => data[0].length > 1) ?? filled[0])
      : all.find(({ sheet }) => sheet === name);
  requireOption(
    chosen !== undefined || name === undefined,
    "sheet",
    "the workbook has no sheet of this name",
  );
  if (!chosen) throw new LinlabError("no-rows", "no sheet of the workbook has rows below a header");
  const rows: Rows = (visit) => {
    chosen.data.every((values, i) => {
      const cells = values.map(cellOf);
      return filledCount(cells) === 0 || visit(cells, i + 1);
    });
  };
  return { rows, sheet: chosen.sheet, sheets: filled.map(({ sheet }) => sheet) };
}

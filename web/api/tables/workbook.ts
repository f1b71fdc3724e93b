import { strFromU8, unzipSync } from "fflate";
import { LinlabError, requireOption } from "../error.ts";
import type { TableNote } from "./notes.ts";
import { formatsOf } from "./number-formats.ts";
import { filled, firstRows, isValue, type Row } from "./rows.ts";
import { type SheetSource, sharedStrings, sheetSource } from "./sheet.ts";
import { damagedWorkbook, elements } from "./xml.ts";

const MOST_UNPACKED_BYTES = 400_000_000;

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size <= MOST_UNPACKED_BYTES) return /\.(xml|rels)$/.test(name);
        throw new LinlabError("too-large", "the workbook unpacks to more than the limit of 400 MB");
      },
    });
  } catch (error) {
    throw error instanceof LinlabError ? error : damagedWorkbook();
  }
}

/** The sheets that have cells, which a chart sheet has not. */
export function worksheets(
  bytes: Uint8Array,
): { name: string; isHidden: boolean; source: SheetSource }[] {
  const files = unpack(bytes);
  const part = (target = ""): string => {
    const path = target.startsWith("/") ? target.slice(1) : `xl/${target}`;
    return Object.hasOwn(files, path) ? strFromU8(files[path]) : "";
  };
  const book = part("workbook.xml");
  if (!book) throw damagedWorkbook();
  const links = elements(part("_rels/workbook.xml.rels"), "Relationship");
  const linked = (kind: string): string =>
    part(links.find(({ Type }) => Type?.endsWith(`/${kind}`))?.Target ?? `${kind}.xml`);

  const countsFrom1904 = /^(1|true)$/.test(elements(book, "workbookPr")[0]?.date1904 ?? "");
  const shared = {
    strings: sharedStrings(linked("sharedStrings")),
    formats: formatsOf(linked("styles"), countsFrom1904),
  };
  return elements(book, "sheet").flatMap(({ name = "", state = "visible", id }) => {
    const link = links.find(({ Id }) => Id === id);
    if (!link?.Type?.endsWith("/worksheet")) return [];
    const xml = part(link.Target);
    if (!xml) throw damagedWorkbook();
    return [{ name, isHidden: state !== "visible", source: sheetSource(xml, shared) }];
  });
}

/** A page of notes has one thing in each row, and no numbers. */
function isTable(rows: Row[]): boolean {
  const wide = rows.filter((row) => filled(row).length > 1);
  return (
    wide.length > 1 || rows.filter(({ cells }) => cells.some(isValue)).length > rows.length / 2
  );
}

/** The sheet of this name, or the first visible one that holds a table. */
export function workbookSource(
  bytes: Uint8Array,
  name: string | undefined,
  notes: TableNote[],
): SheetSource {
  const all = worksheets(bytes).map((sheet) => ({ ...sheet, top: firstRows(sheet.source.rows) }));
  const offered = all.filter(
    (sheet) => sheet.name === name || (!sheet.isHidden && sheet.top.length > 1),
  );
  const chosen =
    name === undefined
      ? (offered.find(({ top }) => isTable(top)) ?? offered[0])
      : offered.find((sheet) => sheet.name === name);
  requireOption(
    chosen !== undefined || name === undefined,
    "sheet",
    "the workbook has no sheet of this name",
  );
  if (!chosen) throw new LinlabError("no-rows", "no visible sheet has rows below a header");
  if (offered.length > 1) {
    const sheets = offered.map((sheet) => sheet.name);
    notes.push({ code: "several-sheets", sheet: chosen.name, sheets });
  }
  return chosen.source;
}

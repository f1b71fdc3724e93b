// A gradebook exported from Canvas, or a grading worksheet from Moodle, as their importers read them.
import Papa from "papaparse";

export interface Person {
  /** The row of the file, from 0. */
  row: number;
  name: string;
  /** As in the names of the files that the platform downloads. */
  account: string;
  /** Whatever a student might have typed as an id: a student number, a login, an address. */
  ids: string[];
}

export interface GradeColumn {
  index: number;
  title: string;
  /** Null where the platform states none. */
  most: number | null;
}

export interface Sheet {
  platform: "canvas" | "moodle";
  rows: string[][];
  people: Person[];
  columns: GradeColumn[];
  /** Canvas's row of points possible; -1 if there is none. */
  pointsRow: number;
  hasDecimalComma: boolean;
  /** The rows as a file, spelt as this one was. */
  print(rows: string[][]): string;
}

type Layout = Pick<Sheet, "platform" | "people" | "columns" | "pointsRow" | "hasDecimalComma">;

/** The last point or comma is the decimal mark, as both importers have it. */
function numberIn(cell = ""): number | null {
  if (!/^\d[\d.,]*$/.test(cell.trim())) return null;
  return Number(cell.replace(/[.,](?=.*[.,])/g, "").replace(",", "."));
}

function canvasLayout(rows: string[][]): Layout | null {
  const [header] = rows;
  const account = header[0].includes("LastName") ? 2 : 1;
  const section = header.findIndex((title) => title.includes("Section"));
  const isCanvas = /Student|LastName/.test(header[0]) && header[account]?.includes("ID");
  if (!isCanvas || section < 0) return null;
  const pointsRow = rows.findIndex(([first]) => first.includes("Points Possible"));
  const possible = rows[pointsRow] ?? [];
  const logins = header.flatMap((title, j) => (/^(SIS|Integration) /.test(title) ? j : []));
  return {
    platform: "canvas",
    pointsRow,
    hasDecimalComma: possible.some((cell) => /^[\d.]+,\d\d$/.test(cell)),
    // An assignment's title ends with its number. Totals have none, and are read-only.
    columns: header.flatMap((title, index) => {
      const isAssignment = index > section && /\(\d+\)$/.test(title);
      if (!isAssignment || /read\s+only/.test(possible[index] ?? "")) return [];
      return { index, title: title.replace(/\s*\(\d+\)$/, ""), most: numberIn(possible[index]) };
    }),
    people: rows.flatMap((cells, row) => {
      if (!/^\d+$/.test(cells[account] ?? "")) return [];
      const name = cells.slice(0, account).join(", ");
      return { row, name, account: `canvas:${cells[account]}`, ids: logins.map((j) => cells[j]) };
    }),
  };
}

/**
 * Moodle's headers are in the teacher's language, so the columns are found by their shape. A row
 * begins "Participant 12" in that language, and the grade stands just before the maximum grade.
 */
function moodleLayout(rows: string[][]): Layout | null {
  const [header] = rows;
  const body = rows.flatMap((cells, row) => (row > 0 && cells.some(Boolean) ? { cells, row } : []));
  const participants = body.map(({ cells }) => /^(\D+)(\d+)$/.exec(cells[0]));
  if (body.length === 0 || participants.some((p) => !p || p[1] !== participants[0]?.[1])) {
    return null;
  }
  const first = body[0].cells;
  const maximum = header.findLastIndex((_, j) => {
    const isBetweenWords = (cells: string[]): boolean =>
      [j - 2, j + 1].every((k) => cells[k] !== undefined) && /\p{L}/u.test(cells[j + 1]);
    const isGrade = (cell: string): boolean => cell === "" || numberIn(cell) !== null;
    const fits = ({ cells }: { cells: string[] }): boolean =>
      cells[j] === first[j] && isBetweenWords(cells) && isGrade(cells[j - 1]);
    return j >= 3 && numberIn(first[j]) !== null && body.every(fits);
  });
  if (maximum < 0) return null;
  return {
    platform: "moodle",
    pointsRow: -1,
    hasDecimalComma: /,\d*$/.test(first[maximum]),
    columns: [{ index: maximum - 1, title: header[maximum - 1], most: numberIn(first[maximum]) }],
    people: body.map(({ cells, row }, i) => ({
      row,
      // Anonymous marking leaves out the name and the ids, so the status comes second.
      name: maximum > 3 ? cells[1] : cells[0],
      account: `moodle:${participants[i]?.[2]}`,
      ids: cells.slice(2, maximum - 2),
    })),
  };
}

/** Or why this file is not one. */
export function readSheet(bytes: Uint8Array): Sheet | "notUtf8" | "notSheet" {
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return "notUtf8";
  }
  const mark = text.startsWith("\ufeff") ? "\ufeff" : "";
  const { data: rows, meta } = Papa.parse<string[]>(text, {
    delimitersToGuess: [",", ";", "\t"],
    skipEmptyLines: true,
  });
  const layout = rows.length > 0 && (canvasLayout(rows) ?? moodleLayout(rows));
  if (!layout) return "notSheet";
  const spelling = { delimiter: meta.delimiter, newline: meta.linebreak };
  const print = (filled: string[][]): string =>
    mark + Papa.unparse(filled, spelling) + meta.linebreak;
  return { ...layout, rows, print };
}

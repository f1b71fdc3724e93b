import { LinlabError } from "../error.ts";
import { type Cell, type Decimal, parseNumber } from "./cells.ts";
import type { Grid } from "./grid.ts";
import type { Row } from "./rows.ts";
import { splitQuantity } from "./units.ts";

/** The mark that a cell shows. "1,234" reads both ways. */
function markOf(cell: Cell): Decimal | "either" | undefined {
  if (typeof cell === "number" || !/[.,]/.test(cell)) return undefined;
  const text = splitQuantity(cell)?.[0] ?? cell;
  const [byPoint, byComma] = [parseNumber(text, "."), parseNumber(text, ",")];
  if (byPoint === undefined) return byComma === undefined ? undefined : ",";
  return byComma === undefined ? "." : "either";
}

function majority(lists: Cell[][]): Decimal | undefined {
  const votes = { ".": 0, ",": 0, either: 0 };
  for (const cells of lists) {
    for (const cell of cells) votes[markOf(cell) ?? "either"] += 1;
    if (votes["."] + votes[","] > 1000) break;
  }
  if (votes["."] + votes[","] === 0) return undefined;
  return votes[","] > votes["."] ? "," : ".";
}

/** The mark that most of the first rows settle on, if they do. */
export function decimalOfSample(rows: Row[]): Decimal | undefined {
  return majority(rows.map(({ cells }) => cells));
}

/** The mark that the whole table settles on. */
export function decimalOfGrid({ columns, lines }: Grid, names: string[], delimiter = ""): Decimal {
  const settled = majority(columns.map(({ texts }) => texts));
  // Programs that separate cells by commas write decimal points.
  if (settled || delimiter === ",") return settled ?? ".";
  // So do those that separate them by spaces, where only a comma is in doubt.
  const isInDoubt = (cell: Cell): boolean =>
    markOf(cell) === "either" && (delimiter[0] !== " " || String(cell).includes(","));
  for (const [j, { texts: cells, textRows }] of columns.entries()) {
    const i = cells.findIndex(isInDoubt);
    if (i < 0) continue;
    const text = splitQuantity(String(cells[i]))?.[0] ?? cells[i];
    const readings = `${parseNumber(text, ".")} or ${parseNumber(text, ",")}`;
    const reason = `"${cells[i]}" could be ${readings}; say which mark is the decimal`;
    const place = { option: "decimal", column: names[j], row: lines[textRows[i]] };
    throw new LinlabError("ambiguous-number", reason, place);
  }
  return ".";
}

import { LinlabError } from "./error.ts";

export type Decimal = "." | ",";

const MISSING = new Set(["", "na", "n/a", "#n/a", "nan", "null", "?"]);

// Either mark may group thousands where the other is the decimal one; so may a space.
const NUMBER = {
  ".": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[,\s']\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ",": /^[+-]?(?:(?:[1-9]\d{0,2}(?:[.\s']\d{3})+|\d+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
const GROUPING = { ".": /[,\s']/g, ",": /[.\s']/g };

export function isBlank(text: string): boolean {
  return text.length <= 4 && MISSING.has(text.toLowerCase());
}

/** Undefined if the text is no number under this decimal mark. */
export function parseNumber(text: string, decimal: Decimal): number | undefined {
  const signed = text.replace("\u2212", "-");
  if (!NUMBER[decimal].test(signed)) return undefined;
  return Number(signed.replace(GROUPING[decimal], "").replace(",", "."));
}

export interface TextColumn {
  name: string;
  cells: string[];
  /** The line of the file that each cell came from. */
  lines: number[];
}

/** The mark that most cells settle on. "1,234" reads both ways and settles nothing. */
export function findDecimal(columns: TextColumn[], delimiter: string): Decimal {
  const votes = { ".": 0, ",": 0 };
  let undecided: LinlabError | undefined;
  for (const { name, cells, lines } of columns) {
    for (const [i, cell] of cells.entries()) {
      if (!/[.,]/.test(cell)) continue;
      const [byPoint, byComma] = [parseNumber(cell, "."), parseNumber(cell, ",")];
      if (byPoint === undefined && byComma === undefined) continue;
      if (byPoint === undefined || byComma === undefined) {
        votes[byPoint === undefined ? "," : "."] += 1;
        if (votes["."] + votes[","] >= 1000) return votes[","] > votes["."] ? "," : ".";
        continue;
      }
      const reason = `"${cell}" could be ${byPoint} or ${byComma}; say which mark is the decimal`;
      undecided ??= new LinlabError("ambiguous-number", reason, { column: name, row: lines[i] });
    }
  }
  // Programs that separate cells by commas write decimal points.
  if (undecided && votes["."] + votes[","] === 0 && delimiter !== ",") throw undecided;
  return votes[","] > votes["."] ? "," : ".";
}

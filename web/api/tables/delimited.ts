import Papa from "papaparse";
import { LinlabError } from "../error.ts";
import { firstRows, type Rows } from "./rows.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const CHUNK_CHARACTERS = 1_000_000;

/** Parses again on each use, a chunk at a time, so that the cells are never all held as text. */
function split(text: string, delimiter: string, isStrict: boolean): Rows {
  return (visit) => {
    let line = 0;
    Papa.parse<string[]>(text, {
      delimiter,
      newline: "\n",
      // Each chunk is a level of recursion inside the parser, so they are few.
      chunkSize: CHUNK_CHARACTERS,
      step({ data, errors }, parser) {
        line += 1;
        if (isStrict && errors.length > 0) {
          const reason = "a quotation mark is not closed or not doubled";
          throw new LinlabError("unreadable-file", reason, { row: line });
        }
        const cells = data.map((cell) => cell.trim());
        if (cells.some(Boolean) && !visit(cells, line)) parser.abort();
      },
    } as Papa.ParseConfig<string[]>);
  };
}

/** How many of the first rows have the commonest number of cells, if that is two or more. */
function evenness(text: string, delimiter: string): number {
  const widths = firstRows(split(text, delimiter, false)).map(({ cells }) => cells.length);
  const usual = widths.toSorted((a, b) => a - b)[widths.length >> 1];
  return usual > 1 ? widths.filter((width) => width === usual).length : 0;
}

export function delimitedRows(source: string): { rows: Rows; delimiter: string } {
  const lines = source.replace(/\r+\n?/g, "\n");
  // Excel reads a first line "sep=;" as naming the delimiter.
  const declared = /^"?sep=(.)"?(?=\n)/.exec(lines);
  const text = lines.slice(declared?.[0].length ?? 0);
  const scores = DELIMITERS.map((delimiter) =>
    evenness(text.slice(0, CHUNK_CHARACTERS), delimiter),
  );
  const best = Math.max(...scores);
  const delimiter = declared?.[1] ?? (best > 0 ? DELIMITERS[scores.indexOf(best)] : ",");
  return { rows: split(text, delimiter, true), delimiter };
}

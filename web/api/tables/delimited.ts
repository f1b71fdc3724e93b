import { LinlabError } from "../error.ts";
import { parseDate } from "./dates.ts";
import type { ReadOptions } from "./options.ts";
import { firstRows, isValue, type Row, type Source, startsWithHash, usualLength } from "./rows.ts";
import { split, WIDE_GAP } from "./scanner.ts";

const DELIMITERS = ["\t", ";", ",", "|", "，"];
const SAMPLE_CHARACTERS = 300_000;

/** The first rows of a file, split by one delimiter. */
interface Trial {
  delimiter: string;
  rows: Row[];
  /** Those of the usual length. */
  even: Row[];
  score: number;
}

/** A delimiter scores for each row of the usual length, and again for their longest run. */
function trial(sample: string, delimiter: string): Trial {
  const all = firstRows(split(sample, delimiter, false));
  const plain = all.filter((row) => !startsWithHash(row) || !/^\S{1,2} /.test(row.source ?? ""));
  const rows = plain.length > 0 ? plain : all;
  const length = usualLength(rows);
  const even = length > 1 ? rows.filter(({ cells }) => cells.length === length) : [];
  let [run, longest] = [0, 0];
  for (const { cells } of rows) {
    run = length > 1 && cells.length === length ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return { delimiter, rows, even, score: even.length + longest };
}

function best(trials: Trial[]): Trial {
  return trials.reduce((leader, next) => (next.score > leader.score ? next : leader));
}

function lineOf({ source = "" }: Row): string {
  return source.trim();
}

/** Spaces also stand inside the cells of one column: "Ann Lee", "Room 4", "1 Mar 2025", "5 kg". */
function spacesSeparate({ rows, even }: Trial, name: string): boolean {
  const body = even.length > 1 ? even.slice(1) : even;
  if (body.length === 0 || body.every((row) => parseDate(lineOf(row)))) return false;
  const isLaidOut = body.filter((row) => / {2}|" | "/.test(lineOf(row))).length > body.length / 2;
  if (isLaidOut || /^ {2}/.test(rows[0].source ?? "")) return true;

  const columns = body[0].cells.map((_, j) => body.map(({ cells }) => cells[j]));
  const values = columns.filter((cells) => cells.filter(isValue).length >= cells.length / 2);
  const labels = columns.filter((cells) => !values.includes(cells));
  if (rows[0].cells.length === 1 && rows[1] === even[0] && even[0].cells.some(isValue)) {
    return labels.length === 0 && !body.every((row) => isValue(lineOf(row)));
  }
  if (values.length === 0) return /\.(txt|dat)$/i.test(name) && even.length === rows.length;
  if (values.length > 1 || body.length === 1) return true;
  return even.length > rows.length / 2 && labels.some((cells) => new Set(cells).size > 1);
}

/** Under a single name, "1,5" is one number or two cells. */
function isOneColumnOfDecimals({ rows: [header, ...body] }: Trial, options: ReadOptions): boolean {
  const fits = (row: Row): boolean => /^-?\d+(,\d+)?$/.test(lineOf(row));
  if (header.cells.length > 1 || isValue(header.cells[0]) || !body.every(fits)) return false;
  if (options.decimal) return options.decimal === ",";
  if (body.some(({ cells }) => cells.length === 1)) return true;
  const reason = `"${lineOf(body[0])}" could be one number or two; say which mark is the decimal`;
  throw new LinlabError("ambiguous-number", reason, { option: "decimal", row: body[0].line });
}

function findDelimiter(sample: string, options: ReadOptions): string {
  const present = DELIMITERS.filter((mark) => mark === "," || sample.includes(mark));
  const trials = present.map((mark) => trial(sample, mark));
  const leader = best(trials);
  // Decimal commas can be more even than the true delimiter, but they do not split a header.
  const splitsHeader = ({ rows, even, score }: Trial): boolean =>
    even[0] === rows[0] && score >= leader.score / 2;
  const marked =
    (leader.delimiter === "," && !splitsHeader(leader) && trials.find(splitsHeader)) || leader;
  if (sample.includes(" ")) {
    const spaced = best([trial(sample, " "), trial(sample, WIDE_GAP)]);
    const hasCommasOnlyInNumbers = spaced.even.every(({ cells }) =>
      cells.every((cell) => !String(cell).includes(",") || isValue(cell)),
    );
    const margin = marked.delimiter === "," && hasCommasOnlyInNumbers ? 1 : 2;
    const wins = spaced.score > margin * marked.score;
    if (wins && spacesSeparate(spaced, options.name ?? "")) return spaced.delimiter;
  }
  if (marked.score === 0) return ",";
  return marked.delimiter === "," && isOneColumnOfDecimals(marked, options)
    ? ";"
    : marked.delimiter;
}

/** Counts the lines that are surely rows: no comments, and nothing inside quotation marks. */
function countRows(text: string, delimiter: string, below: number, most: number): number {
  const emptyOrComment = /[,;|\t ]*(?:\n|$)|#|\/\//y;
  let quote = text.indexOf('"');
  let isQuoted = false;
  let found = 0;
  for (let at = 0, line = 1; at < text.length && found <= most; line++) {
    const end = text.indexOf("\n", at) + 1 || text.length;
    emptyOrComment.lastIndex = at;
    const isRow = line > below && !isQuoted && !emptyOrComment.test(text);
    if (isRow && text.slice(at, end).includes(delimiter)) found += 1;
    for (; quote >= 0 && quote < end; quote = text.indexOf('"', quote + 1)) isQuoted = !isQuoted;
    at = end;
  }
  return found;
}

function spelledRow(text: string, delimiter: string, line: number): Row {
  let at = 0;
  for (let above = 1; above < line; above++) at = text.indexOf("\n", at) + 1;
  const row: Row = { cells: [], line, followsGap: false };
  const rows = split(text.slice(at), delimiter, false);
  rows(({ cells }) => {
    row.cells = cells;
    return false;
  });
  return row;
}

export function delimitedSource(source: string, options: ReadOptions): Source {
  const lines = source.includes("\r") ? source.replace(/\r+\n?/g, "\n") : source;
  // Excel reads a first line "sep=;" as naming the delimiter.
  const declared = /^"?sep=(.)"?(?=\n)/.exec(lines);
  const text = lines.slice(declared?.[0].length ?? 0);
  const sample = text.slice(0, text.indexOf("\n", SAMPLE_CHARACTERS) + 1 || undefined);
  const delimiter = options.delimiter ?? declared?.[1] ?? findDelimiter(sample, options);
  return {
    rows: split(text, delimiter, true),
    delimiter,
    countRows: (line, most) => countRows(text, delimiter, line, most),
    spelledRow: (line) => spelledRow(text, delimiter, line),
  };
}

import { LinlabError } from "../error.ts";
import type { Cell } from "./cells.ts";
import { parseDate } from "./dates.ts";
import { filled, isValue, isWord, type Row, startsWithHash, textOf } from "./rows.ts";
import type { Shape } from "./shape.ts";

const USUAL_NAME =
  /^(?:name|id|label|group|country|region|city|site|subject|sample|item|product|student|姓名|名称|地区|项目|指标)$/i;

function ambiguous(row: Row, question: string): LinlabError {
  const reason = `"${textOf(row).slice(0, 80)}" ${question}; give the header's line, or false for none`;
  return new LinlabError("ambiguous-header", reason, { option: "header", row: row.line });
}

function isYear(cell: Cell): boolean {
  return /^(?:1[89]|20)\d\d年?$/.test(String(cell));
}

function isDate(cell: Cell): boolean {
  return parseDate(String(cell)) !== undefined;
}

function recurs(row: Row, j: number, below: Row[]): boolean {
  return below.some(({ cells }) => cells[j] === row.cells[j]);
}

/** Whether a row with values where the data has values names the columns: years, dates, doses. */
function valuesAreNames(row: Row, below: Row[], shape: Shape): boolean | "unsure" {
  const labels = row.cells.flatMap((cell, j) => (isWord(cell) ? [j] : []));
  const places = shape.numeric.filter((j) => row.cells[j] !== "");
  const names = places.map((j) => row.cells[j]);
  if (below.length === 0 || new Set(names).size < names.length) return false;
  if (labels.some((j) => recurs(row, j, below))) return false;
  if (labels.some((j) => USUAL_NAME.test(String(row.cells[j])))) return true;

  const under = places.flatMap((j) => below.map(({ cells }) => cells[j]).filter(isValue));
  if (names.every(isDate)) return !under.some(isDate);
  if (names.every(isYear)) {
    if (under.every(isYear)) return false;
    const isNear = (cell: Cell): boolean => /^[1-3]\d{3}$/.test(String(cell));
    return under.filter(isNear).length >= under.length / 3 ? "unsure" : true;
  }

  const steps = names.slice(1).map((name, k) => Number(name) - Number(names[k]));
  const rises = steps.length > 0 && steps.every((step) => step > 0 && Number.isInteger(step));
  if (!rises) return false;
  const counts = Number(names[0]) <= 1 && steps.every((step) => step === 1);
  if (counts && row.cells[0] === "") return true;
  const overFractions = under.every((cell) => /[.,]/.test(String(cell)));
  const overLevels = labels.some(
    (j) => new Set(below.map(({ cells }) => cells[j])).size <= below.length / 3,
  );
  const isLong = steps.length > 1;
  const isOdd = (overFractions && (counts || isLong)) || (isLong && counts && labels.length > 0);
  return isOdd || (overLevels && isLong) ? "unsure" : false;
}

/** With no numbers to go by, a first row is data only if its labels all occur again. */
function headerOfLabels(rows: Row[], shape: Shape): Row | undefined {
  const wide = rows.filter((row) => shape.fits(row) && shape.isWide(row) && !shape.isComment(row));
  const [first = rows[0], next] = wide;
  if (!next) return first;
  const isTitleLike = shape.isProse(first) || filled(first).length < filled(next).length;
  if (isTitleLike && next.followsGap) return next;
  if (shape.isProse(first) && first.cells.some((cell) => String(cell).includes(" "))) {
    throw ambiguous(first, "could be a title or the header");
  }
  const others = wide.filter((row) => textOf(row) !== textOf(first));
  const isData = shape.width > 1 && first.cells.every((_, j) => recurs(first, j, others));
  return isData ? undefined : first;
}

/** Of two rows of words above the data, the one that names the columns. */
function better(upper: Row, lower: Row, shape: Shape): Row {
  if (textOf(upper) === textOf(lower)) return upper;
  if (startsWithHash(upper) && shape.isProse(upper)) return lower;
  if (shape.isComment(lower)) return startsWithHash(upper) ? lower : upper;
  if (shape.isUnits(lower) && shape.misfits(upper) >= shape.misfits(lower)) {
    const couldBeNames = lower.cells.every((cell) => /^[a-z]+$/i.test(String(cell)));
    if (!couldBeNames || !shape.isProse(upper)) return upper;
    if (lower.followsGap) return lower;
    if (!upper.cells.some((cell) => String(cell).includes(" "))) return upper;
    throw ambiguous(upper, "could be a title or the header");
  }
  const lead = shape.misfits(lower) - shape.misfits(upper);
  if (lead < 0) {
    // Under "Before, , After, ," the lower row may be the shorter in words and still the header.
    return filled(lower).length > filled(upper).length && !shape.hasValues(lower) ? lower : upper;
  }
  if (lead > 0) return lower;
  const isAside =
    startsWithHash(upper) ||
    shape.isProse(upper) ||
    /[:：]/.test(String(upper.cells[0])) ||
    new Set(filled(upper)).size < new Set(filled(lower)).size ||
    (lower.followsGap && shape.misfits(lower) > 0);
  if (isAside) return lower;
  // One word among the values is a stray cell, and is refused as that.
  if (shape.misfits(lower) < 2) return upper;
  throw ambiguous(upper, "and the next row could each be the header");
}

function isLabelledDetail(row: Row): boolean {
  const [key, ...values] = filled(row).map(String);
  const isStamp = /^(?:date|exported|created|updated|日期)$/i.test(key) && values.length === 1;
  return /[:：]$/.test(key) || (isStamp && isDate(values[0]));
}

/** Details such as "Run, 4" may look like data, but a fuller row of names follows them. */
function endOfDetails(rows: Row[], shape: Shape): number {
  const end = rows.findIndex((row) => filled(row).length > 2 && !startsWithHash(row));
  const namesAll = end > 0 && shape.misfits(rows[end]) === shape.numeric.length;
  const isDetail = (row: Row): boolean => isWord(filled(row)[0]) && !isWord(filled(row)[1]);
  const details = rows.slice(0, end).filter((row) => shape.isData(row));
  const hasHeader = rows.slice(0, end).some((row) => row.cells[0] === "" && shape.isWide(row));
  return namesAll && !hasHeader && details.every(isDetail) && shape.numeric.length > 1 ? end : 0;
}

/** The row that names the columns, if any does. It may be of another length than the data. */
export function findHeader(rows: Row[], shape: Shape): Row | undefined {
  if (shape.numeric.length === 0) return headerOfLabels(rows, shape);
  const isData = (row: Row): boolean =>
    shape.isData(row) && shape.isWide(row) && !shape.isComment(row) && !isLabelledDetail(row);
  const first = rows.slice(endOfDetails(rows, shape)).find(isData);
  const above = first ? rows.slice(0, rows.indexOf(first)) : rows;
  const candidates = above.filter(
    (row) => shape.fits(row) && shape.isWide(row) && !(startsWithHash(row) && shape.isProse(row)),
  );
  const named =
    candidates.length > 0 ? candidates.reduce((a, b) => better(a, b, shape)) : undefined;
  if (!first) return named;
  const namesAll =
    named &&
    shape.numeric.every((j) => j === 0 || named.cells[j] !== "") &&
    !(shape.isProse(named) && first.followsGap);
  if (namesAll) return named;

  const below = rows.slice(above.length + 1).filter((row) => shape.fits(row));
  const verdict = valuesAreNames(first, below, shape);
  if (verdict === true) return first;
  if (named) return named;
  if (verdict === "unsure") throw ambiguous(first, "could be the header or a row of data");

  // Names right above the data are its header even if there are too few or too many.
  let header: Row | undefined;
  for (let k = above.length - 1; k >= 0 && !rows[k + 1].followsGap; k--) {
    const row = rows[k];
    if (shape.fits(row) || startsWithHash(row) || shape.isProse(row)) break;
    const isQuoted = row.source?.startsWith('"') && first.source?.startsWith('"');
    if (filled(row).length < 2 && !isQuoted && !/^ {2}/.test(row.source ?? "")) break;
    header = row;
    if (!row.cells.some(isValue)) break;
  }
  return header;
}

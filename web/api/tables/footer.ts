import { parseDate } from "./dates.ts";
import type { Layout } from "./layout.ts";
import { filled, isWord, type Row, textOf } from "./rows.ts";

const CAPTIONS = `(?:data )?sources? notes? footnotes? remarks? legend units? date updated exported
  generated printed quelle fuente (?:资料|数据)?来源 [备附]?注\\d? 说明 单位 (?:制表|填表|审核)(?:人|日期|时间)? 日期`;
const CAPTION = new RegExp(`^[(（]?(?:${CAPTIONS.split(/(?<!data)\s+/).join("|")})\\s?[:：]`, "i");
const REMARK =
  /^(?:[*†‡©]+\s?\S|copyright\b|(?:generated|exported|printed|downloaded|created|last updated) (?:on|by|at|from)\b|end of (?:file|data|report|table)|\(?\d+ rows?\b|page \d|第.+页)/i;
/** Three words, or eight Chinese characters. */
const SENTENCE = /\S+ \S+ \S+|\p{sc=Han}{8}/u;

/** A label with no values beside it may be a real row, so a footer has to show what it is. */
function opensFooter(row: Row, above: Row[], { shape }: Layout): boolean {
  const [first, ...others] = filled(row).map(String);
  const place = row.cells.findIndex((cell) => cell !== "");
  const isCaption = (text: string): boolean => CAPTION.test(text) || REMARK.test(text);
  const column = above.map(({ cells }) => String(cells[place] ?? ""));
  const isShort = row.source !== undefined && !shape.fits(row);
  const isOutOfPlace = isShort || shape.misfits(row) > 0;

  if (isCaption(first) && !column.some(isCaption)) {
    const isFull = others.length > 0 && shape.isWide(row) && !shape.isProse(row);
    const isStarred = shape.numeric.length === 0 && !CAPTION.test(first);
    return isOutOfPlace || row.followsGap || !(isFull || isStarred);
  }
  if (others.length === 0 && shape.width > 1 && parseDate(first)) {
    return (isShort || row.followsGap) && !column.some(parseDate);
  }
  if (!isWord(first) || (shape.hasValues(row) && !shape.isProse(row))) return false;
  const isSentence = SENTENCE.test(textOf(row));
  if (!isOutOfPlace) return row.followsGap && isSentence && others.length === 0 && shape.width > 1;
  if (others.length > 0 && !shape.isProse(row)) return false;
  return row.followsGap || (isSentence && shape.width > 1);
}

/** The index at which the notes under a table begin among its last rows, or their number. */
export function footerStart(rows: Row[], layout: Layout): number {
  const { shape } = layout;
  let start = rows.length;
  for (let k = rows.length - 1; k > 0; k--) {
    const row = rows[k];
    const above = rows.slice(0, k).filter((other) => shape.isWide(other) && shape.fits(other));
    if (opensFooter(row, above.slice(0, Math.ceil(above.length / 2)), layout)) start = k;
    else if (shape.hasValues(row) || (shape.width > 1 && filled(row).length >= shape.width)) break;
  }
  return start;
}

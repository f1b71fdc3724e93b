import { isBlank, isMissingMark } from "./cells.ts";
import {
  extentOf,
  filled,
  isValue,
  isWord,
  type Row,
  startsWithHash,
  usualLength,
} from "./rows.ts";
import { isUnit } from "./units.ts";

/** What a table's first rows have in common, against which any one row is judged. */
export class Shape {
  readonly width: number;
  /** The columns that mostly hold numbers, dates or times. */
  readonly numeric: number[];
  private readonly length: number;
  private readonly mostFilled: number;
  private readonly hasSpacedCommas: boolean;

  constructor(rows: Row[], length = usualLength(rows)) {
    this.length = length;
    const usual = rows.filter(({ cells }) => cells.length === length);
    this.width = Math.max(0, ...usual.map(extentOf));
    this.mostFilled = Math.max(0, ...usual.map((row) => filled(row).length));
    const start = usual.findIndex((row) => this.isWide(row) && row.cells.some(isValue));
    const body = usual.slice(Math.max(start, 0));
    const full = body.filter((row) => this.isWide(row));
    this.numeric = Array.from({ length: this.width }, (_, j) => j).filter((j) => {
      const values = body.filter(({ cells }) => isValue(cells[j])).length;
      if (values === 0 || values >= body.length / 2) return values > 0;
      return values >= full.filter(({ cells }) => isWord(cells[j])).length;
    });
    this.hasSpacedCommas = body.filter(hasSpacedComma).length > body.length / 2;
  }

  fits(row: Row): boolean {
    return row.cells.length >= this.width && extentOf(row) <= this.length;
  }

  /** A title is not. A header is, even if the corner above the row labels is empty. */
  isWide(row: Row): boolean {
    const count = filled(row).length;
    return count > this.mostFilled / 2 || (row.cells[0] === "" && count === this.width - 1);
  }

  /** How many of the columns of values hold a word in this row. */
  misfits({ cells }: Row): number {
    return this.numeric.filter((j) => isWord(cells[j])).length;
  }

  hasValues({ cells }: Row): boolean {
    return this.numeric.some((j) => isValue(cells[j] ?? ""));
  }

  isData(row: Row): boolean {
    return this.fits(row) && this.hasValues(row) && this.misfits(row) === 0;
  }

  /** Its commas are those of a sentence, unlike the table's. */
  isProse(row: Row): boolean {
    return !this.hasSpacedCommas && hasSpacedComma(row);
  }

  /** "#1", "#ff0000" and "#travel" begin rows of data. */
  isComment(row: Row): boolean {
    if (!startsWithHash(row)) return false;
    if (!this.fits(row) || this.misfits(row) > 0) return true;
    const isSetOff = /^(?:#+|\/\/) /.test(String(row.cells[0]));
    const isAlone = filled(row).length === 1;
    return isSetOff && (isAlone || this.isProse(row));
  }

  isUnits(row: Row): boolean {
    if (this.numeric.length === 0 || extentOf(row) > this.length) return false;
    if (this.numeric.some((j) => isValue(row.cells[j] ?? "") && !isUnit(row.cells[j])))
      return false;
    const named = filled(row).filter((cell) => !isMissingMark(cell) && !isBlank(cell));
    // Dashes under some names and nothing under the rest: quantities without a unit.
    if (named.length === 0) return filled(row).every((cell) => cell === "-");
    const units = this.numeric.filter((j) => isUnit(row.cells[j] ?? "")).length;
    const others = named.filter(
      (cell) => !isUnit(cell) && !/^(units?|单位)[:：]?$/i.test(`${cell}`),
    );
    return units > 0 && others.length < Math.min(units, named.length / 2);
  }
}

function hasSpacedComma({ source = "" }: Row): boolean {
  return /, \S/.test(source.replace(/"[^"]*"/g, "_")) && !/[;\t|]/.test(source);
}

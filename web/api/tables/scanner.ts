import { LinlabError } from "../error.ts";
import type { Cell } from "./cells.ts";
import { Numerals } from "./numerals.ts";
import type { Rows } from "./rows.ts";

/** As a delimiter: two spaces or more, so that a label may hold single ones. */
export const WIDE_GAP = "  ";

const [TAB, NEWLINE, SPACE, QUOTE] = [...'\t\n "'].map((c) => c.charCodeAt(0));

/** Splits text into cells. */
class Scanner {
  at = 0;
  line = 1;
  private readonly text: string;
  private readonly delimiter: number;
  private readonly isSpaced: boolean;
  private readonly needsWideGap: boolean;
  private readonly isStrict: boolean;

  constructor(text: string, delimiter: string, isStrict: boolean) {
    this.text = text;
    this.delimiter = delimiter.charCodeAt(0);
    this.isSpaced = this.delimiter === SPACE;
    this.needsWideGap = delimiter === WIDE_GAP;
    this.isStrict = isStrict;
  }

  /** Without `numerals`, every cell is text. */
  row(numerals?: Numerals): Cell[] {
    const cells: Cell[] = [];
    const forgivesQuotes = !this.isStrict || this.text.startsWith("# ", this.at);
    for (;;) {
      if (numerals && !this.isSpaced) this.at = numerals.readRun(this.at, this.delimiter, cells);
      this.skipPadding();
      if (this.isSpaced && this.endsLine(this.at)) break;
      const number = numerals ? this.number(numerals) : Number.NaN;
      if (Number.isNaN(number)) cells.push(this.quoted(forgivesQuotes) ?? this.bare());
      else cells.push(number);
      if (this.endsLine(this.at)) break;
      this.at += 1;
    }
    this.at += 1;
    this.line += 1;
    return cells;
  }

  private endsLine(at: number): boolean {
    return at >= this.text.length || this.text.charCodeAt(at) === NEWLINE;
  }

  private endsCell(at: number): boolean {
    const code = this.text.charCodeAt(at);
    if (code !== this.delimiter) return this.endsLine(at) || (this.isSpaced && code === TAB);
    return !this.needsWideGap || this.text.charCodeAt(at + 1) === SPACE;
  }

  private skipPadding(): void {
    for (; this.at < this.text.length; this.at++) {
      const code = this.text.charCodeAt(this.at);
      if (code !== SPACE && !(this.isSpaced && code === TAB)) return;
    }
  }

  /** NaN, without moving on, unless the whole cell is a plain number. */
  private number(numerals: Numerals): number {
    const number = numerals.read(this.at);
    if (Number.isNaN(number) || !this.endsCell(numerals.end)) return Number.NaN;
    this.at = numerals.end;
    return number;
  }

  private bare(): string {
    const start = this.at;
    while (!this.endsCell(this.at)) this.at += 1;
    const cell = this.text.slice(start, this.at).trim();
    // ="00123" is how exports keep a spreadsheet from dropping the zeros.
    return cell.startsWith('="') ? cell.replace(/^="([^"]*)"$/, "$1") : cell;
  }

  /** Undefined, without moving on, unless the cell is in quotation marks. */
  private quoted(forgives: boolean): string | undefined {
    const { text, at } = this;
    if (text.charCodeAt(at) !== QUOTE) return undefined;
    let close = text.indexOf('"', at + 1);
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
    let end = close + 1;
    while (!this.endsCell(end) && text.charCodeAt(end) === SPACE) end += 1;
    const inside = close < 0 ? "" : text.slice(at + 1, close);
    const breaks = inside.includes("\n") ? inside.split("\n").length - 1 : 0;
    if (close >= 0 && this.endsCell(end)) {
      this.at = end;
      this.line += breaks;
      return inside.replaceAll('""', '"').trim();
    }
    // A title may well begin with a quoted word.
    if (forgives || (close >= 0 && this.line === 1 && breaks === 0)) return undefined;
    const reason = "a quotation mark is not closed or not doubled";
    throw new LinlabError("unreadable-file", reason, { row: this.line });
  }
}

/** Scans again on each use. Unless it `isStrict`, a stray quotation mark is only a character. */
export function split(text: string, delimiter: string, isStrict: boolean): Rows {
  return (visit, numbers) => {
    const scanner = new Scanner(text, delimiter, isStrict);
    const point = numbers === "whole" || numbers === delimiter ? -1 : numbers?.charCodeAt(0);
    const numerals = point === undefined ? undefined : new Numerals(text, point);
    let followsGap = false;
    while (scanner.at < text.length) {
      const { at, line } = scanner;
      const cells = scanner.row(numerals);
      const isEmpty = cells.every((cell) => cell === "");
      if (!isEmpty && !visit({ cells, line, followsGap, source: text.slice(at, scanner.at) }))
        return;
      followsGap = isEmpty;
    }
  };
}

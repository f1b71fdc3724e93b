import { bisectLeft } from "d3-array";
import type { Cell } from "./cells.ts";

/** The cells of a column. Its numbers are kept apart from its text, so that none is boxed. */
export class CellList {
  length = 0;
  readonly texts: string[] = [];
  /** The row of each text, ascending. */
  readonly textRows: number[] = [];
  private room: Float64Array;

  constructor(expected: number) {
    this.room = new Float64Array(expected);
  }

  static of(cells: Cell[]): CellList {
    const list = new CellList(cells.length);
    for (const cell of cells) list.push(cell);
    return list;
  }

  /** NaN where there is text. */
  get numbers(): Float64Array {
    return this.room.subarray(0, this.length);
  }

  push(cell: Cell): void {
    if (this.length === this.room.length) this.grow();
    if (typeof cell === "number") {
      this.room[this.length++] = cell;
    } else {
      this.texts.push(cell);
      this.textRows.push(this.length);
      this.room[this.length++] = Number.NaN;
    }
  }

  at(row: number): Cell {
    const number = this.room[row];
    return Number.isNaN(number) ? this.texts[bisectLeft(this.textRows, row)] : number;
  }

  toArray(): Cell[] {
    if (this.texts.length === this.length) return this.texts;
    const cells = new Array<Cell>(this.length);
    for (let row = 0, k = 0; row < this.length; row++) {
      cells[row] = Number.isNaN(this.room[row]) ? this.texts[k++] : this.room[row];
    }
    return cells;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.length + 16);
    larger.set(this.room);
    this.room = larger;
  }
}

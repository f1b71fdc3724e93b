import type { Cell } from "./cells.ts";
import { elements } from "./xml.ts";

/** Turns the number that a sheet stores into the cell that it shows. */
export type Format = (stored: number) => Cell;

const MILLISECONDS_A_DAY = 86_400_000;

/** The formats that a workbook need not spell out (ECMA-376, 18.8.30), East Asian ones included. */
function builtIn(id: number): string {
  const within = (from: number, to: number): boolean => id >= from && id <= to;
  if (id === 46) return "[h]:mm:ss";
  if (within(18, 21) || within(32, 35) || within(45, 47) || within(55, 56)) return "h:mm:ss";
  return within(14, 22) || within(27, 36) || within(50, 58) ? "yyyy-mm-dd" : "General";
}

function clock(days: number): Cell {
  if (days < 0) return days * 24;
  const milliseconds = Math.round(days * MILLISECONDS_A_DAY);
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, "0");
  return hours + new Date(milliseconds % 3_600_000).toISOString().slice(13, -1).replace(".000", "");
}

export function calendar(serial: number, countsFrom1904: boolean): Cell {
  // The 1900 system counts a 29 February 1900, which never was.
  const epoch = countsFrom1904 ? 24_107 : 25_569 - (serial > 0 && serial < 60 ? 1 : 0);
  const date = new Date(Math.round((serial - epoch) * MILLISECONDS_A_DAY));
  if (!(date.getUTCFullYear() >= 1000 && date.getUTCFullYear() < 3000)) return serial;
  return date.toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, "");
}

function formatOf(code: string, countsFrom1904: boolean): Format | undefined {
  if (/^00+$/.test(code)) {
    return (stored) =>
      Number.isInteger(stored) && stored >= 0 ? String(stored).padStart(code.length, "0") : stored;
  }
  const symbols = code.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|General|AM\/PM/gi, "");
  const date: Format = (stored) => calendar(stored, countsFrom1904);
  if (/\[/.test(symbols)) return clock;
  if (/[yd]/i.test(symbols)) return date;
  // A whole timestamp may be shown as its time alone.
  if (/[hs]/i.test(symbols)) return (stored) => (stored < 366 ? clock(stored) : date(stored));
  return /m/i.test(symbols) ? date : undefined;
}

/** For each style of a workbook, its format, unless that shows a number as a number. */
export function formatsOf(styles: string, countsFrom1904: boolean): (Format | undefined)[] {
  const custom = elements(styles, "numFmt", "numFmts");
  const codes = new Map(custom.map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return elements(styles, "xf", "cellXfs").map(({ numFmtId }) =>
    formatOf(codes.get(numFmtId) ?? builtIn(Number(numFmtId)), countsFrom1904),
  );
}

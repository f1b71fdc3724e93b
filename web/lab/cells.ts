// Cells as the reader wrote them. The table holds a date as days since 1970, and a time as hours.
import type { Label } from "../api/index.ts";

export type Unit = "date" | "date-time" | "time";

const DAY_MS = 86_400_000;

function clockOf(hours: number): string {
  const seconds = Math.round(Math.abs(hours) * 3600);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  const shown = parts.slice(0, parts[2] ? 3 : 2).map((part) => String(part).padStart(2, "0"));
  return (hours < 0 ? "-" : "") + shown.join(":");
}

/** Null for a missing cell. */
export function shownCell(cell: Label | null | undefined, unit?: Unit): Label | null {
  if (cell === undefined || Number.isNaN(cell)) return null;
  if (!unit || typeof cell !== "number") return cell;
  if (unit === "time") return clockOf(cell);
  const moment = new Date(Math.round((cell * DAY_MS) / 1000) * 1000).toJSON();
  if (!moment) return cell;
  const [day, time] = moment.split(/[T.]/);
  return unit === "date" ? day : `${day} ${time.replace(/:00$/, "")}`;
}

/** The days of a date input's value. */
export function daysOf(date: string): number {
  return Date.parse(`${date}T00:00Z`) / DAY_MS;
}

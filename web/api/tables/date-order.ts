import { extent } from "d3-array";
import { type DateOrder, daysOf, type WrittenDate } from "./dates.ts";

/** The orders of day, month and year that make real days of the most dates. Several may. */
export function likelyOrders(written: (WrittenDate | undefined)[]): DateOrder[] {
  const dates = written.filter((date): date is WrittenDate => date !== undefined && !date.order);
  const readings = (["dmy", "mdy", "ymd"] as const).map((order) => {
    const days = dates.map((date) => daysOf(date, order)).filter((day) => day !== undefined);
    const [first = 0, last = 0] = extent(days);
    return { order, count: days.length, span: last - first };
  });
  const most = Math.max(...readings.map(({ count }) => count));
  const best = readings.filter(({ count }) => count === most);
  // Nearly any 15/03/25 also reads year first. That counts only if it brings the dates closer.
  const rivals = best.filter(({ order }) => order !== "ymd");
  return best
    .filter(({ order, span }) => order !== "ymd" || rivals.every((rival) => span < rival.span))
    .map(({ order }) => order);
}

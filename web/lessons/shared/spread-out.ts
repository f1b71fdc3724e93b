import { type PointSet, Refusal } from "../../kit/index.ts";

/** For a page that has nothing to draw when no feature varies. */
export function spreadOut(data: PointSet): PointSet {
  const { columns, features } = data.table;
  const varies = (name: string): boolean => new Set(columns[name]).size > 1;
  if (!features.some(varies)) throw new Refusal("one-spot");
  return data;
}

// From a table as the reader has it to the rows that a figure takes.
import type { Table } from "../../api/tables/read-table.ts";
import type { PointSet } from "../index.ts";

export const MOST_ROWS = 200;
const LARGEST = 1e9;

type Columns = Table["columns"];
type Level = number | string;

/** `key` names a string of web/site/strings/points, which `values` fill. */
export interface Message {
  key: string;
  values: Record<string, string | number>;
}

/** What the reader chooses a column for. */
export function rolesOf({ table, mostFeatures }: PointSet): string[] {
  return [...(mostFeatures ? [] : table.features), table.target];
}

function levelsOf(cells: Columns[string]): Level[] {
  const levels = [...new Set(cells.filter((cell) => cell !== null))];
  return levels.sort((a, b) => (a < b ? -1 : 1));
}

function isNumeric(cells: Columns[string]): boolean {
  return cells.every((cell) => typeof cell !== "string");
}

/** For each role the column of its name; otherwise the first that fit, and the last as the target. */
export function guessColumns(columns: Columns, points: PointSet): string[] {
  const names = Object.keys(columns);
  const { target } = points.table;
  const features = rolesOf(points).slice(0, -1);
  const namesake = (role: string): string | undefined =>
    names.find((name) => name.toLowerCase() === role);
  const numeric = names.filter((name) => isNumeric(columns[name]));
  const levelCount = (name: string): number => levelsOf(columns[name]).length;
  const classes = [
    ...numeric.filter((name) => levelCount(name) === points.classCount),
    ...names.filter(
      (name) => !numeric.includes(name) && levelCount(name) <= (points.classCount ?? 0),
    ),
  ];
  // In "x, y, class" the column y is a coordinate, whatever the figure calls its target.
  const outcome = points.classCount ? classes.at(-1) : (namesake(target) ?? numeric.at(-1));
  const chosen = outcome ?? names[names.length - 1];
  const taken = [chosen, ...features.map(namesake)];
  const spare = [...new Set([...numeric, ...names])].filter((name) => !taken.includes(name));
  return [...features.map((role) => namesake(role) ?? spare.shift() ?? chosen), chosen];
}

/** `remarks` say what was done to the rows or, where there are none, why. */
interface Taken {
  rows?: number[][];
  remarks: Message[];
}

function refuse(key: string, values: Message["values"] = {}): Taken {
  return { remarks: [{ key, values }] };
}

/** Every other column of numbers is a feature. */
function wholeRowsOf(columns: Columns, target: string, most: number, classCount?: number): Taken {
  const others = Object.keys(columns).filter((name) => name !== target);
  const features = others.filter((name) => isNumeric(columns[name]));
  if (features.length === 0 || features.length > most)
    return refuse("featureCount", { found: features.length, most });
  const { rows, remarks } = chosenRowsOf(columns, [...features, target], classCount);
  if (!rows) return { remarks };
  const names = features.map((name, j) => `${j + 1}: ${name}`).join(", ");
  remarks.push({ key: "features", values: { names } });
  const worded = others.filter((name) => !features.includes(name)).join(", ");
  if (worded) remarks.push({ key: "worded", values: { names: worded } });
  return { rows, remarks };
}

/** `chosen` holds a column for each role. */
export function rowsOf(columns: Columns, chosen: string[], points: PointSet): Taken {
  return points.mostFeatures
    ? wholeRowsOf(columns, chosen[0], points.mostFeatures, points.classCount)
    : chosenRowsOf(columns, chosen, points.classCount);
}

function chosenRowsOf(columns: Columns, chosen: string[], classCount?: number): Taken {
  if (Object.keys(columns).length < chosen.length)
    return refuse("fewColumns", { n: chosen.length });
  if (new Set(chosen).size < chosen.length) return refuse("sameColumn");
  const worded = chosen.slice(0, classCount && -1).find((name) => !isNumeric(columns[name]));
  if (worded) return refuse("notNumbers", { column: worded });

  const all = columns[chosen[0]].map((_, i) => chosen.map((name) => columns[name][i]));
  const complete = all.filter((row): row is Level[] => !row.includes(null));
  if (complete.length === 0) return refuse("noRows");
  if (complete.length > MOST_ROWS) return refuse("manyRows", { most: MOST_ROWS });
  const remarks: Message[] = [{ key: "used", values: { n: complete.length } }];
  if (complete.length < all.length)
    remarks.push({ key: "incomplete", values: { n: all.length - complete.length } });

  if (classCount) {
    const last = chosen.length - 1;
    const levels = levelsOf(complete.map((row) => row[last]));
    if (levels.length < 2 || levels.length > classCount)
      return refuse("classCount", { column: chosen[last], found: levels.length, n: classCount });
    for (const row of complete) row[last] = levels.indexOf(row[last]);
    // The figures call two classes 0 and 1, and count more of them from 1.
    const first = classCount > 2 ? 1 : 0;
    const coding = levels.map((level, k) => `${level} → ${first + k}`).join(", ");
    remarks.push({ key: "coding", values: { coding } });
  }
  const rows = complete as number[][];
  return rows.flat().some((x) => Math.abs(x) > LARGEST) ? refuse("huge") : { rows, remarks };
}

import { type Inspected, requireNumbers, sortedLabels } from "./columns.ts";
import type { Column, Label, Numbers } from "./data.ts";
import { LinlabError, requireOption } from "./error.ts";
import type { Levels } from "./rules.ts";

/** The position of each cell among `labels`. `kept` maps a cell to its original row. */
export function positions(
  { name, cells }: Inspected,
  labels: readonly Label[],
  code: LinlabError["code"],
  kept?: number[],
): Float64Array {
  const known = new Map<Label | null, number>(labels.map((label, k) => [label, k]));
  const found = new Float64Array(cells.length);
  for (let i = 0; i < cells.length; i++) {
    const position = known.get(cells[i]);
    if (position === undefined) {
      const reason = `${JSON.stringify(cells[i])} is not one of the known values`;
      throw new LinlabError(code, reason, { column: name, row: (kept?.[i] ?? i) + 1 });
    }
    found[i] = position;
  }
  return found;
}

export function classesOf(cells: Column, given?: readonly Label[] | null): readonly Label[] {
  if (given === undefined || given === null) return sortedLabels(cells);
  const isValid = Array.isArray(given) && new Set(given).size === given.length;
  requireOption(isValid, "classes", "it must list each class once");
  return [...given];
}

/** The first level is the baseline, unless no intercept or earlier feature can stand for it. */
export function learnEncoding(features: Inspected[], intercept: boolean): Levels[] {
  const texts = features.filter(({ firstText }) => firstText >= 0);
  return texts.map((column, order) => {
    if (column.firstNumber >= 0) requireNumbers(column, "mixed-column");
    const levels = sortedLabels(column.cells) as string[];
    return { feature: column.name, levels, from: intercept || order > 0 ? 1 : 0 };
  });
}

export function termsOf(features: readonly string[], encoding: Levels[]): string[] {
  return features.flatMap((name) => {
    const text = encoding.find(({ feature }) => feature === name);
    return text ? text.levels.slice(text.from).map((level) => `${name}=${level}`) : name;
  });
}

/** The numeric columns that stand for a feature: itself, or its indicators. */
export function encode(column: Inspected, encoding: Levels[], kept?: number[]): Numbers[] {
  const text = encoding.find(({ feature }) => feature === column.name);
  if (!text) {
    requireNumbers(column, "invalid-feature");
    return [column.cells as Numbers];
  }
  const found = positions(column, text.levels, "invalid-feature", kept);
  return text.levels
    .slice(text.from)
    .map((_, k) => found.map((position) => Number(position === k + text.from)));
}

// The model's predictions along one column, with the others held at typical values.
import type { Columns, Label } from "../../api/index.ts";
import { linspace, type Point, type Range } from "../../marks/geometry.ts";
import { attempt } from "../problem.ts";
import type { Course, Effect } from "../results.ts";
import { inputsOf, variablesOf } from "../terms.ts";
import { type Fitted, isClassical } from "./fitting.ts";
import { predictedOf } from "./outcomes.ts";
import type { Bench } from "./request.ts";
import { finish, type Steps } from "./steps.ts";
import { pick } from "./table.ts";

/** A column on the rows of a fit. Its typical value is its median, or its commonest level. */
export interface Input {
  name: string;
  typical: Label;
  levels?: Label[];
  range: Range;
}

const described = new WeakMap<Fitted, Input[]>();

export function inputsOfFit(bench: Bench, fitted: Fitted): Input[] {
  return finish(describeInputs(bench, fitted));
}

/** Once for each fit, a column at a time. */
export function* describeInputs(bench: Bench, fitted: Fitted): Steps<Input[]> {
  const names = inputsOf(fitted.outline);
  const inputs = described.get(fitted) ?? [];
  described.set(fitted, inputs);
  while (inputs.length < names.length) {
    inputs.push(inputOf(bench, fitted, names[inputs.length]));
    yield inputs.length / names.length;
  }
  return inputs;
}

function inputOf({ engine, columns }: Bench, { outline, fit, rows }: Fitted, name: string): Input {
  const factors = variablesOf(outline).filter((variable) =>
    fit.encoding?.some(({ feature }) => feature === variable.name),
  );
  const cells = pick(columns[name], rows);
  if (!factors.some((factor) => factor.columns.includes(name))) {
    const { median, min, max } = engine.summarize(cells as Float64Array);
    return { name, typical: median, range: [min, max] };
  }
  const counts = new Map<Label, number>();
  for (const cell of cells as Label[]) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const levels = [...counts.keys()].sort((a, b) => (a < b ? -1 : 1));
  const [typical] = levels.toSorted((a, b) => Number(counts.get(b)) - Number(counts.get(a)));
  return { name, typical, levels, range: [0, levels.length - 1] };
}

/** Rows in which some columns vary, and the other inputs are typical. */
export function rowsWith(inputs: Input[], varied: [string, Label[]][]): Columns {
  const size = varied[0]?.[1].length ?? 1;
  const held = inputs.map(({ name, typical }) => [name, new Array(size).fill(typical)]);
  return Object.fromEntries([...held, ...varied]);
}

const MOST_GROUPS = 6;
const MOST_LEVELS = 40;

/** Some levels, or the values a tenth, half and nine tenths of the way through the rows. */
function groupsOf({ columns }: Bench, rows: number[], { name, levels }: Input): Label[] {
  if (levels) return levels.slice(0, MOST_GROUPS);
  const sorted = (pick(columns[name], rows) as Float64Array).toSorted();
  return [
    ...new Set([0.1, 0.5, 0.9].map((share) => sorted[Math.round(share * (rows.length - 1))])),
  ];
}

/** A category's curve runs only as far as its own rows do. */
function reachOf(
  { columns }: Bench,
  rows: number[],
  along: Input,
  by?: Input,
  group?: Label,
): Range {
  if (!by?.levels) return along.range;
  let [low, high] = [Infinity, -Infinity];
  for (const row of rows) {
    if (columns[by.name][row] !== group) continue;
    low = Math.min(low, Number(columns[along.name][row]));
    high = Math.max(high, Number(columns[along.name][row]));
  }
  return low < high ? [low, high] : along.range;
}

export function effectOf(
  bench: Bench,
  { fit, rows }: Fitted,
  inputs: Input[],
  [along, by]: Input[],
): Effect {
  const { engine } = bench;
  const levels = along.levels?.slice(0, MOST_LEVELS);
  const size = fit.rule.kind === "local" ? 120 : 60;
  function courseAt(group?: Label): Course {
    const values = levels ?? linspace(reachOf(bench, rows, along, by, group), size);
    const pointsOf = (ys: ArrayLike<number | null> = []): Point[] =>
      values
        .map((value, k): Point => [levels ? k : Number(value), ys[k] ?? Number.NaN])
        .filter(([, y]) => Number.isFinite(y));
    const varied: [string, Label[]][] = [[along.name, values]];
    if (by && group !== undefined) varied.push([by.name, values.map(() => group)]);
    const columns = rowsWith(inputs, varied);
    const banded = isClassical(fit)
      ? attempt(() => engine.predict(fit, columns, { interval: "mean" })).value
      : undefined;
    const points = pointsOf(
      predictedOf(banded ?? engine.predict(fit, columns), fit.classes).values,
    );
    const [lower, upper] = [pointsOf(banded?.lower), pointsOf(banded?.upper)];
    const hasBand = lower.length === points.length && upper.length === points.length;
    return { by: group, points, ...(hasBand && { lower, upper }) };
  }
  const courses = by ? groupsOf(bench, rows, by).map(courseAt) : [courseAt()];
  return { column: along.name, levels, levelCount: along.levels?.length, by: by?.name, courses };
}

/** A number makes the better axis, and a category the better set of curves. */
export function inPlotOrder(inputs: Input[]): Input[] {
  const size = ({ levels }: Input): number => levels?.length ?? Number.MAX_VALUE;
  return inputs.toSorted((a, b) => size(b) - size(a));
}

const MOST_EFFECTS = 100;

/** One for each term; the terms in one column share theirs. Past two classes there are none. */
export function* effectsOf(bench: Bench, fitted: Fitted, inputs: Input[]): Steps<Effect[]> {
  if ((fitted.fit.classes?.length ?? 2) > 2) return [];
  const sets = fitted.outline.terms.map((term) => {
    const read = inputs.filter(({ name }) => term.some(({ columns }) => columns.includes(name)));
    return inPlotOrder(read).slice(0, 2);
  });
  const distinct = new Map(sets.map((set) => [JSON.stringify(set.map(({ name }) => name)), set]));
  const drawn = [...distinct.values()].filter((set) => set.length > 0).slice(0, MOST_EFFECTS);
  const effects: Effect[] = [];
  for (const [k, set] of drawn.entries()) {
    yield k / drawn.length;
    const { value } = attempt(() => effectOf(bench, fitted, inputs, set));
    if (value) effects.push(value);
  }
  return effects;
}

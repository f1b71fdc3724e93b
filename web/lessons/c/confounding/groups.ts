// The groups as the reader has placed them, and the regressions that the page compares.
import {
  type Columns,
  type Edits,
  type Engine,
  memo,
  type Plane,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { type Point, type Range, zip } from "../../../marks/index.ts";

export const MOST_GROUPS = 6;
const USUAL: Plane = { x: [-3, 7], y: [-3.5, 10.5] };

export const lengthOf = ([from, to]: Range): number => to - from;

export function regress(engine: Engine, columns: Columns, formula: string) {
  return engine.fit({ columns, formula, model: { kind: "ols" } });
}

/** Each row's group mean of this column, and what is left of the row's own value. */
export function splitByGroup(engine: Engine, columns: Columns, name: string) {
  const fit = regress(engine, columns, `${name} ~ factor(g)`);
  const { fitted, residuals } = engine.influence(fit, columns);
  return { means: fitted, residuals };
}

const sampleOf = memo((engine, seed: number, edits: Edits) => {
  const data = pointSet(engine, "groups", { seed }, edits);
  const { x, g } = data.table.columns;
  const levels = [...new Set(g)].sort((a, b) => a - b);
  const members = levels.map((level) => [...g.keys()].filter((row) => g[row] === level));
  if (levels.length > MOST_GROUPS) throw new Refusal("group-count");
  const varies = (rows: number[]): boolean => rows.some((row) => x[row] !== x[rows[0]]);
  if (!members.some(varies)) throw new Refusal("rank-deficient");
  if (levels.length < 2) throw new Refusal("group-count");

  const plane = { x: data.span(0, USUAL.x), y: data.span(2, USUAL.y) };
  const [across, up] = ["x", "y"].map((name) => splitByGroup(engine, data.table.columns, name));
  return {
    ...{ data, levels, members, plane },
    /** The slope that looks as a slope of 1 does on the usual axes. */
    unitSlope: (lengthOf(plane.y) * lengthOf(USUAL.x)) / (lengthOf(plane.x) * lengthOf(USUAL.y)),
    homes: members.map(([row]): Point => [across.means[row], up.means[row]]),
    offsets: zip(across.residuals, up.residuals),
  };
});

interface Placing {
  seed: number;
  edits: Edits;
  shifts: readonly number[];
  tilt: number;
  slide: number;
}

export function placeGroups(engine: Engine, { seed, edits, shifts, tilt, slide }: Placing) {
  const sample = sampleOf(engine, seed, edits);
  const { data, levels, plane, homes, offsets, unitSlope } = sample;
  const { g } = data.table.columns;
  const groupOf = g.map((level) => levels.indexOf(level));
  const riseOf = (k: number, dx: number): number =>
    k === levels.length - 1 ? tilt * unitSlope * dx : 0;
  const tableAround = (centres: Point[], spread = 1) => {
    const rows = offsets.map(([dx, dy], row) => {
      const rise = riseOf(groupOf[row], dx);
      const [x, y] = centres[groupOf[row]];
      return [x + spread * dx, y + spread * (dy + rise)];
    });
    return { x: rows.map(([x]) => x), g, y: rows.map(([, y]) => y) };
  };

  const centres = homes.map(
    ([x, y], k): Point => [
      x + shifts[2 * k] * lengthOf(plane.x),
      y + shifts[2 * k + 1] * lengthOf(plane.y),
    ],
  );
  const columns = tableAround(centres);
  const middle = [columns.x, columns.y].map((column) => engine.summarize(column).mean);
  const slidCentres = centres.map(
    ([x, y]): Point => [x + slide * (middle[0] - x), y + slide * (middle[1] - y)],
  );
  const slid = slide > 0 ? tableAround(slidCentres) : columns;

  /** The row, before any dragging, sliding or tilting, that shows here in the group of `row`. */
  function rowAt([x, y]: Point, row: number): number[] {
    const k = groupOf[row];
    const [dx, dy] = [x - slidCentres[k][0], y - slidCentres[k][1]];
    return [homes[k][0] + dx, g[row], homes[k][1] + dy - riseOf(k, dx)];
  }

  const means = tableAround(centres, 0);
  return { ...sample, centres, columns, middle, slidCentres, slid, means, rowAt };
}

export type Groups = ReturnType<typeof placeGroups>;

export function compareSlopes(engine: Engine, { columns, slid, means }: Groups) {
  const shareBetween = (table: Columns): number =>
    Math.max(regress(engine, table, "x ~ factor(g)").rSquared ?? 0, 0);
  const share = shareBetween(columns);
  const pooled = regress(engine, columns, "y ~ x");
  const isSlid = slid !== columns;
  return {
    pooled,
    within: regress(engine, columns, "y ~ x + factor(g)"),
    /** Means that stand one above another have no slope. */
    between: share > 1e-9 ? regress(engine, means, "y ~ x").coefficients[1] : null,
    share,
    slidLine: (isSlid ? regress(engine, slid, "y ~ x") : pooled).coefficients,
    slidShare: isSlid ? shareBetween(slid) : share,
  };
}

/** Each group's fitted line, from its least x to its greatest. */
export function groupLines(engine: Engine, { slid, members }: Groups, formula: string): Point[][] {
  const fitted = zip(slid.x, engine.predict(regress(engine, slid, formula), slid).values);
  return members.map((rows) => {
    const line = rows.map((row) => fitted[row]).sort(([a], [b]) => a - b);
    return [line[0], line[line.length - 1]];
  });
}

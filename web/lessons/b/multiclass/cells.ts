import type { Engine } from "../../../kit/index.ts";
import { clipPolygon, corners, type Point, type Range } from "../../../marks/index.ts";
import { planeClassifier, type Rows } from "../../shared/class-regions.tsx";

export const SCHEMES = ["one-vs-rest", "one-vs-one", "argmax"] as const;
export type Scheme = (typeof SCHEMES)[number];

/** The two classes of each one-vs-one rule, in the page's order. A positive score elects the first. */
export const PAIRS = [
  [0, 1],
  [1, 2],
  [2, 0],
] as const;

export const SUBSCRIPTS = ["₁", "₂", "₃"];

/** f₁ for a class's own rule, and f₁₂ for a pair's. */
export function ruleName(scheme: Scheme, k: number): string {
  const classes = scheme === "one-vs-one" ? PAIRS[k] : [k];
  return `f${classes.map((each) => SUBSCRIPTS[each]).join("")}`;
}

const negated = (row: readonly number[]): number[] => row.map((value) => -value);

/** The engine keeps f12, f13, f23. The page goes round in a circle: f12, f23, f31. */
export function inCyclicOrder([f12, f13, f23]: Rows): Rows {
  return [f12, f23, negated(f13)];
}

/** What a scheme makes of one point: three scores, and a class from 0, or -1 for none. */
export interface Verdict {
  scores: number[];
  winner: number;
}

export function verdicts(engine: Engine, scheme: Scheme, rows: Rows, points: Point[]): Verdict[] {
  const isPairwise = scheme === "one-vs-one";
  const ordered = isPairwise ? [rows[0], negated(rows[2]), rows[1]] : rows;
  const columns = { x1: points.map(([x1]) => x1), x2: points.map(([, x2]) => x2) };
  const { scores, values } = engine.predict(planeClassifier(ordered, scheme), columns);
  return scores.map((row, i) => ({
    scores: isPairwise ? [row[0], row[2], -row[1]] : row,
    winner: values[i],
  }));
}

/** The classes whose one-vs-rest rule says yes. */
export function claimants({ scores }: Verdict): number[] {
  return scores.flatMap((score, k) => (score > 0 ? k : []));
}

/** A piece of the plane that no line crosses, so one verdict holds all over it. */
export interface Cell extends Verdict {
  outline: Point[];
  centre: Point;
  area: number;
}

/** The shoelace formula. */
function areaOf(outline: readonly Point[]): number {
  const twice = outline.reduce((sum, [x, y], i) => {
    const [nextX, nextY] = outline[(i + 1) % outline.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
}

function centreOf(outline: readonly Point[]): Point {
  const mean = (axis: number): number =>
    outline.reduce((sum, corner) => sum + corner[axis], 0) / outline.length;
  return [mean(0), mean(1)];
}

/** Cuts a square along the three lines, and asks the engine about the middle of each piece. */
export function cellsOf(engine: Engine, scheme: Scheme, rows: Rows, window: Range): Cell[] {
  let outlines = [corners(window, window)];
  for (const row of rows) {
    if (row[1] === 0 && row[2] === 0) continue;
    outlines = outlines
      .flatMap((outline) => [clipPolygon(outline, row), clipPolygon(outline, negated(row))])
      .filter((outline) => areaOf(outline) > 1e-12);
  }
  const centres = outlines.map(centreOf);
  return verdicts(engine, scheme, rows, centres).map((verdict, i) => ({
    ...verdict,
    outline: outlines[i],
    centre: centres[i],
    area: areaOf(outlines[i]),
  }));
}

export function undecidedArea(cells: Cell[]): number {
  return cells.reduce((sum, { winner, area }) => sum + (winner < 0 ? area : 0), 0);
}

export function undecidedShare(cells: Cell[], [low, high]: Range): number {
  return undecidedArea(cells) / (high - low) ** 2;
}

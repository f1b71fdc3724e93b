import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";
import { stretched } from "../../shared/stretched.ts";

export const XS: Range = [-0.02, 1.02];
export const DEGREES = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const SCHEMES = ["two", "five", "ten", "loo", "blocks"] as const;
export type Scheme = (typeof SCHEMES)[number];

const COUNTS = { two: 2, five: 5, ten: 10, loo: Infinity, blocks: 5 };
const GRID = linspace(XS, 105);

export function polynomial(table: NumericDataset, degree: number) {
  return { ...table, model: { kind: "ols", degree } } as const;
}

/** Each row's fold, from 0. */
function foldsOf(engine: Engine, table: NumericDataset, scheme: Scheme, seed: number): number[] {
  const { x } = table.columns;
  const count = Math.min(COUNTS[scheme], x.length);
  if (scheme !== "loo" && scheme !== "blocks") {
    return engine.folds({ ...polynomial(table, 1), folds: count, seed }) as number[];
  }
  const leftToRight = x.map((_, row) => row).sort((a, b) => x[a] - x[b]);
  return x.map((_, row) => Math.floor((count * leftToRight.indexOf(row)) / x.length));
}

export interface Setup {
  scheme: Scheme;
  edits: Edits;
  seed: number;
}

export const splitOf = memo((engine, { scheme, edits, seed }: Setup) => {
  const data = stretched(pointSet(engine, "sine", { seed }, edits), { x: XS });
  if (data.points.length < 3) throw new Refusal("rank-deficient");
  const folds = foldsOf(engine, data.table, scheme, seed);
  return { data, folds, count: Math.max(...folds) + 1 };
});

export const scoreOf = memo((engine, setup: Setup, degree: number) => {
  const { data, folds } = splitOf(engine, setup);
  const request = polynomial(data.table, degree);
  // Naming leave-one-out lets the engine take its shortcut.
  const held = engine.crossValidate({ ...request, folds: setup.scheme === "loo" ? "loo" : folds });
  const fitted = engine.predict(engine.fit(request), data.table.columns).values;
  return {
    degree,
    loss: held.loss,
    predictions: held.predictions as number[],
    losses: held.losses as number[],
    train: engine.compare(fitted, data.targets).meanSquaredError,
  };
});

export type Score = ReturnType<typeof scoreOf>;

/** The fit to every row outside this fold. */
export function fitWithout(engine: Engine, setup: Setup, degree: number, fold: number) {
  const { data, folds } = splitOf(engine, setup);
  const rest = (column: number[]): number[] => column.filter((_, row) => folds[row] !== fold);
  const columns = { x: rest(data.table.columns.x), y: rest(data.targets) };
  const fit = engine.fit(polynomial({ ...data.table, columns }, degree));
  const curve: Point[] = zip(GRID, engine.predict(fit, { x: GRID }).values);
  return { fit, curve };
}

export function* everyDegree(engine: Engine, setup: Setup): Generator<Score[], void> {
  let scores: Score[] = [];
  for (const degree of DEGREES) {
    scores = [...scores, scoreOf(engine, setup, degree)];
    yield scores;
  }
}

/** None until every degree has been scored. */
export function winnerOf(scores: Score[] = []): Score | undefined {
  if (scores.length < DEGREES.length) return undefined;
  return scores.reduce((best, score) => (score.loss < best.loss ? score : best));
}

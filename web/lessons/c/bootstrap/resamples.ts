import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
  Refusal,
} from "../../../kit/index.ts";

export const DRAWS = 500;
/** So many resamples fit in a frame. */
export const BATCH = 50;

export interface Setup {
  spread: number;
  edits: Edits;
  seed: number;
}

export interface Resample {
  /** Counted from 1. */
  draw: number;
  line: number[];
}

const slopeAsDrawn = memo((engine, seed: number) => {
  return engine.fit({ ...engine.sample("fan", { seed }), model: { kind: "ols" } }).coefficients[1];
});

/** The points, their line, and its slope's standard error by each formula. */
export const sampleOf = memo((engine, { spread, edits, seed }: Setup) => {
  const data = pointSet(engine, "fan", { spread, seed }, edits);
  const fit = engine.fit({ ...data.table, model: { kind: "ols" } });
  if ((fit.rank ?? 0) < 2) throw new Refusal("rank-deficient");
  const robust = engine.fit({ ...data.table, model: { kind: "ols", errors: "hc3" } });
  return {
    data,
    line: fit.coefficients,
    drawnSlope: slopeAsDrawn(engine, seed),
    classical: fit.standardErrors?.[1] ?? null,
    robust: robust.standardErrors?.[1] ?? null,
  };
});

export type Sampled = ReturnType<typeof sampleOf>;

function batchFrom(
  engine: Engine,
  table: NumericDataset,
  seed: number,
  firstDraw: number,
): Resample[] {
  const request = { ...table, model: { kind: "ols" }, draws: BATCH, firstDraw, seed } as const;
  const { coefficients, skipped } = engine.refit(request);
  // A resample of very few points can have only one x, and so no line.
  const numbers = Array.from({ length: BATCH }, (_, k) => firstDraw + k);
  const kept = numbers.filter((draw) => !skipped.includes(draw));
  return coefficients.draws.map((line, k) => ({ draw: kept[k], line }));
}

/** The resamples by batch, counted from 0. While the points stay as they are, no batch is made twice. */
export const batchesOf = memo((engine, setup: Setup) => {
  const { table } = sampleOf(engine, setup).data;
  const made: Resample[][] = [];
  return (index: number): Resample[] => {
    made[index] ??= batchFrom(engine, table, setup.seed, 1 + index * BATCH);
    return made[index];
  };
});

/** Pauses between batches. */
export function* everyResample(engine: Engine, setup: Setup): Generator<undefined, Resample[]> {
  const batch = batchesOf(engine, setup);
  const all: Resample[] = [];
  for (let index = 0; index < DRAWS / BATCH; index++) {
    all.push(...batch(index));
    yield;
  }
  return all;
}

export function slopesUpTo(resamples: Resample[], count: number): number[] {
  return resamples.filter(({ draw }) => draw <= count).map(({ line }) => line[1]);
}

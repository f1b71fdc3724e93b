import type { Engine, Fit, LocalModel, NumericDataset, Summary } from "../../../kit/index.ts";
import { sineAt } from "../../shared/sine-truth.tsx";

export const SOURCES = ["sine", "dense", "three"] as const;
export type Source = (typeof SOURCES)[number];

/** Something that each of the two methods has. */
export interface Both<T> {
  average: T;
  line: T;
}

const DRAWS = 100;

export function sampleOf(engine: Engine, source: Source, seed: number): NumericDataset {
  if (source !== "three") return engine.sample("sine", { seed, n: source === "sine" ? 50 : 200 });
  return { columns: { x: [0, 0.5, 1], y: [0, 0.5, 1] }, target: "y", features: ["x"] };
}

export function truthAt(source: Source, x: number): number {
  return source === "three" ? x : sineAt(x);
}

export function bothFits(engine: Engine, data: NumericDataset, tau: number): Both<Fit<LocalModel>> {
  return {
    average: engine.fit({ ...data, model: { kind: "nadaraya-watson", tau } }),
    line: engine.fit({ ...data, model: { kind: "lwr", tau } }),
  };
}

/** Prediction minus truth: a row for each query, which grows by an entry with each fresh sample. */
export function* redrawnErrors(
  engine: Engine,
  source: Source,
  tau: number,
  queries: number[],
): Generator<Both<number[][]>, Both<number[][]>> {
  const errors: Both<number[][]> = { average: queries.map(() => []), line: queries.map(() => []) };
  // The three points have no noise, so every draw would be the same.
  const draws = source === "three" ? 1 : DRAWS;
  for (let seed = 1; seed <= draws; seed++) {
    const fits = bothFits(engine, sampleOf(engine, source, seed), tau);
    for (const method of ["average", "line"] as const) {
      const { values } = engine.predict(fits[method], { x: queries });
      for (const [i, x] of queries.entries())
        errors[method][i].push(values[i] - truthAt(source, x));
    }
    if (seed % 10 === 0 || seed === draws) yield errors;
  }
  return errors;
}

export function summarized(engine: Engine, errors: Both<number[][]>): Both<Summary[]> {
  const summarize = (rows: number[][]): Summary[] => rows.map((row) => engine.summarize(row));
  return { average: summarize(errors.average), line: summarize(errors.line) };
}

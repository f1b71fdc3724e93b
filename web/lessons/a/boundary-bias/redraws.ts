import {
  around,
  type Edits,
  type Engine,
  type Fit,
  type LocalModel,
  memo,
  type NumericDataset,
  type Plane,
  pointSet,
} from "../../../kit/index.ts";
import { linspace, zip } from "../../../marks/index.ts";
import { sineAt } from "../../shared/sine-truth.tsx";
import { stretched } from "../../shared/stretched.ts";

export const SOURCES = ["sine", "dense", "three"] as const;
export type Source = (typeof SOURCES)[number];

/** The query moves in hundredths, so that the redrawn samples can answer it in advance. */
export const QUERIES = linspace([0, 1], 101);
const DRAWS = 100;
/** The reader's x then runs from 0 to 1, as the recipe's does. */
const OWN_PLANE: Plane = { x: around([0, 1]), y: [-1.5, 1.5] };

/** Something that each of the two methods has. */
export interface Both<T> {
  average: T;
  line: T;
}

const SIZES = { sine: 50, dense: 200, three: 3 };
const THREE = [0, 0.5, 1].map((x) => [x, x]);

export function sampleOf(engine: Engine, source: Source, seed: number): NumericDataset {
  if (source !== "three") return engine.sample("sine", { seed, n: SIZES[source] });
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

/** All that moving the query leaves as it is. */
export const smoothers = memo(
  (engine: Engine, source: Source, seed: number, edits: Edits, tau: number) => {
    const three = source === "three" && !("sample" in edits) ? THREE : [];
    const rows = pointSet(engine, "sine", { seed, n: SIZES[source] }, { ...three, ...edits });
    const points = stretched(rows, OWN_PLANE);
    const data = points.table;
    const { average, line } = bothFits(engine, data, tau);
    // The weighted mean of x is the same average, with x as its target.
    const positions = { ...average, rule: { ...average.rule, targets: data.columns.x } };
    const [averages, lines, centres] = [average, line, positions].map(
      (fit) => engine.predict(fit, { x: QUERIES }).values,
    );
    return {
      points,
      data,
      line,
      centres,
      curves: { average: zip(QUERIES, averages), line: zip(QUERIES, lines) },
    };
  },
);

/** Each method's predictions at the queries, for one more fresh sample at each yield. */
export function* redrawn(
  engine: Engine,
  source: Source,
  tau: number,
  queries: number[],
): Generator<Both<number[]>[], Both<number[]>[]> {
  const samples: Both<number[]>[] = [];
  // The three points have no noise, so there is nothing to draw again.
  for (let seed = 1; seed <= DRAWS && source !== "three"; seed++) {
    const { average, line } = bothFits(engine, sampleOf(engine, source, seed), tau);
    samples.push({
      average: engine.predict(average, { x: queries }).values,
      line: engine.predict(line, { x: queries }).values,
    });
    yield [...samples];
  }
  return samples;
}

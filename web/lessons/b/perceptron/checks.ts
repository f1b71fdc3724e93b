import { between, type Check, exactly } from "../../../kit/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { finalWeights, marginOf, SEED, tenEndings, train } from "./training.ts";

function everyOrder(rows: number[]): number[][] {
  if (rows.length === 0) return [[]];
  return rows.flatMap((first) =>
    everyOrder(rows.filter((row) => row !== first)).map((rest) => [first, ...rest]),
  );
}

/** Each different vector once, in dictionary order. */
function distinct(vectors: number[][]): number[][] {
  const keys = new Set(vectors.map((vector) => vector.map((v) => Number(v.toFixed(9))).join()));
  return [...keys].sort().map((key) => key.split(",").map(Number));
}

export const checks: Check[] = [
  {
    setup: { data: "four" },
    measure(engine) {
      const four = engine.sample("four");
      const { weights, culprits } = train(engine, four, [0, 1, 2, 3]);
      const gains = culprits.map(
        (row, k) =>
          marginOf(engine, four, weights[k + 1], row) - marginOf(engine, four, weights[k], row),
      );
      const { radius, margin, bound } = engine.mistakeBound(four);
      const endings = everyOrder([0, 1, 2, 3]).map((order) => finalWeights(engine, four, order));
      return {
        gains: exactly(gains, [3, 2]),
        squaredRadius: exactly(radius ** 2, 6),
        margin: exactly(margin, 1.095445),
        bound: exactly(bound, 5),
        updates: exactly(culprits.length, 2),
        endings: exactly(distinct(endings.map(biasLast)), [
          [1, 1, -1],
          [1, 2, 0],
          [2, 2, 0],
        ]),
      };
    },
  },
  {
    measure(engine) {
      const endings = tenEndings(engine, engine.sample("thin", { seed: SEED }));
      return { solutions: between(distinct(endings).length, 5, 10) };
    },
  },
];

import type { Engine, NumericDataset, Predictor, Recipe, SampleOptions } from "../../kit/index.ts";

/** A fresh draw of a recipe that no training seed a reader will reach can share. */
export function testSample(
  engine: Engine,
  recipe: Recipe,
  { seed = 1, n = 2000, ...options }: SampleOptions,
): NumericDataset {
  return engine.sample(recipe, { ...options, n, seed: seed + 1_000_000 });
}

/** A predictor's `accuracy`, `meanSquaredError` and so on against a table's target. */
export function graded(
  engine: Engine,
  predictor: Predictor,
  { columns, target }: NumericDataset,
): ReturnType<Engine["compare"]> {
  return engine.compare(engine.predict(predictor, columns).values, columns[target]);
}

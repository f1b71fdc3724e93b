// For pages whose sample has more features than they ask of the reader's own points.
import {
  type Edits,
  type Engine,
  type PointSet,
  pointSet,
  type Recipe,
  type SampleOptions,
} from "../../kit/index.ts";

/** `asked` has only these features, for **Your data**. `data` is what the figure fits and edits. */
export function withFewerFeatures(
  engine: Engine,
  recipe: Recipe,
  { features, ...options }: SampleOptions & { features: string[] },
  edits: Edits,
): { asked: PointSet; data: PointSet } {
  const isOwn = "sample" in edits;
  const asked = pointSet(engine, recipe, { ...options, features, n: 60 }, isOwn ? edits : {});
  return { asked, data: isOwn ? asked : pointSet(engine, recipe, options, edits) };
}

export function featuresOf({ table }: PointSet, index: number): number[] {
  return table.features.map((name) => table.columns[name][index]);
}

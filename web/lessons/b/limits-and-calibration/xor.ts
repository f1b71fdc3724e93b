import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { linspace, type Range } from "../../../marks/index.ts";

export const SIDE: Range = [-2.2, 2.2];

/** The table with x1 x2 as a third feature. */
function lifted(engine: Engine, table: NumericDataset): NumericDataset {
  const { columns, features } = engine.expand(table, { kind: "products" });
  return { columns, target: table.target, features: [...table.features, ...features] };
}

export const liftedXor = memo((engine) => lifted(engine, engine.sample("xor")));

const lattice = memo((engine) => {
  const ticks = linspace(SIDE, 45);
  const x1 = ticks.flatMap(() => ticks);
  const x2 = ticks.flatMap((x) => ticks.map(() => x));
  return { ticks, ...lifted(engine, { columns: { x1, x2 }, target: "y", features: ["x1", "x2"] }) };
});

/** The score b + w1 x1 + w2 x2 + w3 x1 x2, over the plane and at the four points. */
export function solveXor(engine: Engine, line: readonly number[], product: number) {
  const xor = liftedXor(engine);
  const { ticks, features, columns } = lattice(engine);
  const rule = { kind: "sign" as const, coefficients: [...line, product] };
  const flatScores = engine.evaluate({ ...xor, loss: "zero-one" }, [...line, 0]).scores;
  return {
    table: xor,
    flatScores,
    errors: engine.evaluate({ ...xor, loss: "zero-one" }, rule.coefficients).losses,
    // Since x1 x2 = s here, w3 adds itself to every margin.
    enough: Math.max(...flatScores.map((score, i) => -xor.columns.s[i] * score)),
    scores: { xs: ticks, ys: ticks, values: engine.predict({ features, rule }, columns).scores },
  };
}

export type XorResult = ReturnType<typeof solveXor>;

import { type Engine, memo, type NumericDataset } from "../../../kit/index.ts";
import { linspace, type Range } from "../../../marks/index.ts";
import { rivalOn, type Study, scaled } from "./calibration.ts";

const SIDE: Range = [-2.2, 2.2];
const NOISE = { kind: "gaussian", scale: 0.55 } as const;

/** The table with x1 x2 as a third feature. */
function lifted(engine: Engine, table: NumericDataset): NumericDataset {
  const { columns, features } = engine.expand(table, { kind: "products" });
  return { columns, target: table.target, features: [...table.features, ...features] };
}

export const liftedXor = memo((engine) => lifted(engine, engine.sample("xor")));

const lattice = memo((engine) => {
  const ticks = linspace(SIDE, 33);
  const x1 = ticks.flatMap(() => ticks);
  const x2 = ticks.flatMap((x) => ticks.map(() => x));
  return { ticks, ...lifted(engine, { columns: { x1, x2 }, target: "y", features: ["x1", "x2"] }) };
});

/** Samples that scatter around the four points, each row with the class of its own corner. */
const scatter = memo((engine: Engine, seed: number) => {
  const xor = engine.sample("xor");
  const [training, heldOut, test] = [200, 1000, 2000].map((n, part) => {
    const around = (name: string, stream: number): number[] =>
      engine.draw(NOISE, { n, seed, stream }).map((noise, i) => xor.columns[name][i % 4] + noise);
    const [x1, x2] = [around("x1", 2 * part), around("x2", 2 * part + 1)];
    return { ...xor, columns: { x1, x2, y: x1.map((_, i) => xor.columns.y[i % 4]) } };
  });
  return {
    samples: { training, heldOut: lifted(engine, heldOut), test: lifted(engine, test) },
    rival: rivalOn(engine, { training, heldOut, test }),
  };
});

/** The score b + w1 x1 + w2 x2 + w3 x1 x2, at the four points and on the samples around them. */
export const solveXor = memo((engine, seed: number, line: readonly number[], product: number) => {
  const xor = liftedXor(engine);
  const { samples, rival } = scatter(engine, seed);
  const rule = { kind: "sign" as const, coefficients: [...line, product] };
  const scoresOf = ({ features, columns }: NumericDataset): number[] =>
    engine.predict({ features, rule }, columns).scores;
  const { ticks, ...places } = lattice(engine);
  const flatScores = engine.evaluate({ ...xor, loss: "zero-one" }, [...line, 0]).scores;
  const study: Study = {
    ...scaled(engine, samples, scoresOf),
    ...rival,
    side: SIDE,
    surface: { xs: ticks, ys: ticks, values: Float64Array.from(scoresOf(places)) },
  };
  return {
    study,
    table: xor,
    errors: engine.evaluate({ ...xor, loss: "zero-one" }, rule.coefficients).losses,
    // Since x1 x2 = s here, w3 adds itself to every margin.
    enough: Math.max(...flatScores.map((score, i) => -xor.columns.s[i] * score)),
  };
});

export type Xor = ReturnType<typeof solveXor>;

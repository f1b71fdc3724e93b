import {
  between,
  type Check,
  type Engine,
  exactly,
  type NumericDataset,
} from "../../../kit/index.ts";
import { diagnose, fitWithout } from "./diagnosis.ts";

/** Cook's definition: the summed squared moves of the fitted values, over 2 s². */
function distancesByRefitting(engine: Engine, table: NumericDataset): (number | null)[] {
  const { fitted } = diagnose(engine, table).influence;
  const n = fitted.length;
  const noiseVariance = (engine.compare(fitted, table.columns.y).meanSquaredError * n) / (n - 2);
  return fitted.map((_, row) => {
    const ghost = fitWithout(engine, table, row);
    if (!ghost) return null;
    const moves = engine.compare(engine.predict(ghost, table.columns).values, fitted);
    return (n * moves.meanSquaredError) / (2 * noiseVariance);
  });
}

export const checks: Check[] = [
  {
    setup: { preset: "trio" },
    measure(engine) {
      const trio = engine.sample("trio");
      const { leverage, cooksDistance } = diagnose(engine, trio).influence;
      return {
        leverages: exactly(leverage, [5 / 6, 1 / 3, 5 / 6]),
        total: exactly(engine.summarize(leverage).sum, 2),
        byFormula: exactly(cooksDistance, [2.5, 0.25, 2.5]),
        byRefitting: exactly(distancesByRefitting(engine, trio), [2.5, 0.25, 2.5]),
      };
    },
  },
  {
    setup: "curved",
    measure(engine) {
      const fits = [0, 1, 2, 3].map(
        (extra) => diagnose(engine, engine.sample("anscombe", { extra })).fit,
      );
      const toTwoDecimals = (values: (number | null)[], wanted: number) =>
        between(values, wanted - 0.005, wanted + 0.005);
      return {
        intercepts: toTwoDecimals(
          fits.map((fit) => fit.coefficients[0]),
          3,
        ),
        slopes: toTwoDecimals(
          fits.map((fit) => fit.coefficients[1]),
          0.5,
        ),
        shares: toTwoDecimals(
          fits.map((fit) => fit.rSquared),
          0.67,
        ),
      };
    },
  },
];

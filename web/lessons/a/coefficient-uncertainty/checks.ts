import { above, below, between, type Check } from "../../../kit/index.ts";
import { AREA, BEDROOMS, redrawnHouses, SEED, SPREADS, sampleOf } from "./redraws.ts";

export const checks: Check[] = [
  {
    setup: { spread: "usual" },
    measure(engine) {
      const { overlap, errors, slopes } = redrawnHouses(engine, SEED, SPREADS.usual, {});
      return {
        overlap: between(overlap, 0.83, 0.93),
        error: between(errors[BEDROOMS], 3.5, 5),
        mean: between(slopes.means[1], 9.6, 10.4),
      };
    },
  },
  {
    setup: { spread: "usual" },
    measure(engine) {
      const { coverage, slopes } = redrawnHouses(engine, SEED, SPREADS.usual, {});
      return {
        coverage: between(coverage, 0.93, 0.97),
        trade: below(slopes.correlation[0][1], -0.8),
      };
    },
  },
  {
    setup: { opened: 0 },
    measure(engine) {
      const redrawn = redrawnHouses(engine, SEED, SPREADS.usual, {});
      const unlucky = sampleOf(engine, redrawn, redrawn.unluckiest.index);
      const { coefficients, lower, upper } = engine.fit({ ...unlucky, model: { kind: "ols" } });
      const { truth } = redrawn.houses;
      return {
        weight: below(coefficients[BEDROOMS], 0),
        upper: below(upper[BEDROOMS], truth[BEDROOMS]),
        lower: above(lower[AREA], truth[AREA]),
      };
    },
  },
];

import { above, below, between, type Check } from "../../../kit/index.ts";
import { AREA, BEDROOMS, redrawnHouses, SEED, SPREAD, sampleOf } from "./redraws.ts";

export const checks: Check[] = [
  {
    setup: { spread: SPREAD },
    measure(engine) {
      const { overlap, errors, slopes } = redrawnHouses(engine, SEED, SPREAD);
      return {
        overlap: between(overlap, 0.83, 0.93),
        error: between(errors[BEDROOMS], 3.5, 5),
        mean: between(slopes.means[1], 9.6, 10.4),
      };
    },
  },
  {
    setup: { spread: SPREAD },
    measure(engine) {
      const { coverage, slopes } = redrawnHouses(engine, SEED, SPREAD);
      return {
        coverage: between(coverage, 0.93, 0.97),
        trade: below(slopes.correlation[0][1], -0.8),
      };
    },
  },
  {
    setup: { opened: 0 },
    measure(engine) {
      const redrawn = redrawnHouses(engine, SEED, SPREAD);
      const unlucky = sampleOf(engine, redrawn, redrawn.ascending[0].index);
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

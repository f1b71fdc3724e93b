import { above, below, type Check, type Engine, exactly } from "../../../kit/index.ts";
import { regress, splitByGroup } from "./groups.ts";

function slopeOf(engine: Engine, formula: string): number {
  return regress(engine, engine.sample("groups").columns, formula).coefficients[1];
}

export const checks: Check[] = [
  {
    measure: (engine) => ({
      pooled: above(slopeOf(engine, "y ~ x"), 0.9),
      within: below(slopeOf(engine, "y ~ x + factor(g)"), -0.8),
    }),
  },
  {
    setup: "centred",
    measure(engine) {
      const { columns } = engine.sample("groups");
      const [x, y] = ["x", "y"].map((name) => splitByGroup(engine, columns, name).residuals);
      const slope = regress(engine, { x, y }, "y ~ x").coefficients[1];
      return { slope: exactly(slope, slopeOf(engine, "y ~ x + factor(g)")) };
    },
  },
];

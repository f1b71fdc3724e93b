import { below, type Check, holds, pointSet } from "../../../kit/index.ts";
import { examine } from "./theorems.ts";

/** One more positive point, deep among the negatives. */
export const OVERLAP = { 40: [-0.8, -0.8, 1] };

export const checks: Check[] = [
  {
    setup: { edits: OVERLAP },
    *measure(engine) {
      const clean = examine(engine, pointSet(engine, "thin", { seed: 1 }, {}).table);
      yield;
      const mixed = examine(engine, pointSet(engine, "thin", { seed: 1 }, OVERLAP).table);
      const firstThree = ["mistakes", "unique", "sparse"] as const;
      return {
        separable: holds(firstThree.every((name) => clean[name].standing === "holds")),
        gap: below(clean.gradient.gap, 1e-7),
        overlapping: holds(firstThree.every((name) => mixed[name].standing === "vacuous")),
        overlapGap: below(mixed.gradient.gap, 1e-7),
      };
    },
  },
];

import { above, between, type Check } from "../../../kit/index.ts";
import { PRESETS, presetRuns } from "./runs.ts";

export const checks: Check[] = [
  {
    setup: PRESETS.decayed,
    measure(engine) {
      const { large, small, decayed } = presetRuns(engine, 1, {});
      return {
        large: between(large.floor, 35, 110),
        overSmall: above(large.floor / small.floor, 8),
        overDecayed: above(small.floor / decayed.floor, 1),
      };
    },
  },
  {
    setup: { ...PRESETS.small, epoch: 1 },
    measure(engine) {
      const { large, small, decayed } = presetRuns(engine, 1, {});
      const [, slow] = small.gaps[1];
      return {
        overLarge: above(slow / large.gaps[1][1], 50),
        overDecayed: above(slow / decayed.gaps[1][1], 50),
      };
    },
  },
];

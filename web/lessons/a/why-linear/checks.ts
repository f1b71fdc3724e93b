import { below, type Check } from "../../../kit/index.ts";
import { baseline, network } from "./head.ts";

export const checks: Check[] = [
  {
    setup: { units: 20 },
    measure(engine) {
      const { error } = network(engine, { units: 20, spread: 3, seed: 1 }, {});
      return { share: below(error / baseline(engine, 1, {}).error, 0.1) };
    },
  },
];

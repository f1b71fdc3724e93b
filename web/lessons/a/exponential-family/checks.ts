import { type Check, exactly } from "../../../kit/index.ts";
import { FAMILIES } from "../../shared/outcomes.tsx";
import { masses } from "./tilting.ts";

export const checks: Check[] = [
  {
    setup: { eta: -1 },
    measure(engine) {
      const values = FAMILIES.map((family) => engine.cumulants(family, -1).logPartition);
      const totals = FAMILIES.map((family) => masses(engine, family, -1).divided);
      return {
        values: exactly(values, [0.5, 0.313262, 0.367879]),
        totals: exactly(totals, [1, 1, 1]),
      };
    },
  },
];

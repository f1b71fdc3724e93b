import { type Check, type Engine, exactly } from "../../../kit/index.ts";
import { type Method, solve } from "./method.ts";

/** The answer of least squares by QR, with these choices swapped. */
function answer(engine: Engine, swaps: Partial<Method>): number[] {
  const method: Method = { model: "line", loss: "squared", optimizer: "direct", ...swaps };
  return solve(engine, method, engine.sample("trio")).answer;
}

export const checks: Check[] = [
  {
    setup: { swapped: "optimizer" },
    measure: (engine) => ({
      qr: exactly(answer(engine, {}), [1.166667, 0.5]),
      descent: exactly(answer(engine, { optimizer: "descent" }), [1.166667, 0.5]),
    }),
  },
  {
    setup: { model: "parabola", optimizer: "direct", swapped: "model" },
    measure: (engine) => ({
      absolute: exactly(answer(engine, { loss: "absolute" }), [1, 0.5]),
      parabola: exactly(answer(engine, { model: "parabola" }), [1, 1.5, -0.5]),
    }),
  },
];

import type { Engine } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";

/** Far enough into the tails that what is left out is below rounding. */
function wholeSupport(family: BasicFamily, eta: number): { at: number[]; spacing: number } {
  if (family === "gaussian") return { at: linspace([-12, 12], 97), spacing: 0.25 };
  const last = family === "binomial" ? 1 : 35 + Math.ceil(2 * Math.exp(eta));
  return { at: Array.from({ length: last + 1 }, (_, y) => y), spacing: 1 };
}

/** The total mass before and after dividing by e^a, added up outcome by outcome. */
export function masses(
  engine: Engine,
  family: BasicFamily,
  eta: number,
): { raw: number; divided: number } {
  const { at, spacing } = wholeSupport(family, eta);
  const { tilted, densities } = engine.tilt(family, eta, at);
  return {
    raw: spacing * engine.summarize(tilted).sum,
    divided: spacing * engine.summarize(densities).sum,
  };
}

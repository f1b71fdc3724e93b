import type { Engine } from "../../../kit/index.ts";
import { linspace } from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";

/** Far enough into the tails that what is left out is below rounding. */
const WHOLE_SUPPORT: Record<BasicFamily, { at: number[]; spacing: number }> = {
  gaussian: { at: linspace([-12, 12], 97), spacing: 0.25 },
  binomial: { at: [0, 1], spacing: 1 },
  poisson: { at: linspace([0, 50], 51), spacing: 1 },
};

/** The total mass before and after dividing by e^a, added up outcome by outcome. */
export function masses(
  engine: Engine,
  family: BasicFamily,
  eta: number,
): { raw: number; divided: number } {
  const { at, spacing } = WHOLE_SUPPORT[family];
  const { tilted, densities } = engine.tilt(family, eta, at);
  return {
    raw: spacing * engine.summarize(tilted).sum,
    divided: spacing * engine.summarize(densities).sum,
  };
}

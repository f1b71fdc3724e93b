import { around, type Engine, type PointSet } from "../../../kit/index.ts";
import { linspace, type Range } from "../../../marks/index.ts";
import type { Target } from "./targets.ts";

const MOST_OUTCOMES = 65;

/** What the best fit makes of the reader's points. */
interface Evidence {
  scores: number[];
  /** The weight of the standardized feature. */
  weight: number;
}

/** A kind of target, with its ranges refitted to the reader's points. */
export function suited(engine: Engine, usual: Target, data: PointSet, fit: Evidence): Target {
  const { family } = usual;
  const { means } = engine.respond(usual.link, fit.scores);
  const { largestError, meanSquaredError } = engine.compare(means, data.targets);
  const scale = Math.sqrt(meanSquaredError) || 1;
  const shared = {
    ...usual,
    x: data.span(0, usual.x),
    error: 1.15 * largestError || 1,
    weight: 1.1 * fit.weight || 1,
  };
  if (family === "binomial") return shared;

  const [low, high] = data.span(1, usual.y);
  if (family === "gaussian") {
    return {
      ...shared,
      y: [low, high],
      scores: around([low, high]),
      dearest: 12 * scale ** 2,
      noise: (mean) => ({ kind: "gaussian", mean, scale }),
      outcomes: linspace([low, high], MOST_OUTCOMES),
    };
  }
  const top = Math.max(high, Number.EPSILON);
  const scores: Range = [Math.log(top) - 4.5, Math.log(top) + (family === "gamma" ? 3 : 1)];
  const outcomes = linspace([top / 240, top], MOST_OUTCOMES);
  return {
    ...shared,
    y: [-0.07 * top, top],
    scores,
    outcomes: usual.isDiscrete ? [...new Set(outcomes.map(Math.floor))] : outcomes,
  };
}

// The reader's own outcomes, one number each, for the pages about a family with no features.
import { type Edits, type Engine, memo, type PointSet, pointSetOf } from "../../kit/index.ts";
import { clamp, format, type Point, type Range } from "../../marks/index.ts";
import { type BasicFamily, OUTCOMES, type Outcomes } from "./outcomes.tsx";

/** The range of the pages' `eta` field. */
export const TILTS: Range = [-2, 2];

/** Not far past this, the base 1 / y! is too small for floating point. The texts give the number. */
const LARGEST_COUNT = 120;
const FARTHEST = 5;
const EXAMPLE = { columns: { y: [0, 1, 1] }, features: [], target: "y" };

export interface OwnOutcomes extends Outcomes {
  /** In the units that `label` names. */
  values: number[];
  label: string;
  /** It is added to the `eta` field, to bring the best fit within its range. */
  shift: number;
  /** The value of that field that fits best. */
  best: number;
  /** False if the fit would go on improving past it. */
  hasBest: boolean;
  /** The middle and density of each bin, and the bins' width. */
  shares: Point[];
  width: number;
}

function canShow(family: BasicFamily, values: number[]): boolean {
  const largest = family === "binomial" ? 1 : LARGEST_COUNT;
  const isOutcome = (y: number): boolean => Number.isInteger(y) && y >= 0 && y <= largest;
  return family === "gaussian" || values.every(isOutcome);
}

/** The Gaussian family has variance 1, so the values are centred and scaled by round numbers. */
function standardized(engine: Engine, own: number[]): { values: number[]; label: string } {
  const { mean, deviation, min, max } = engine.summarize(own);
  const unit = Number(Math.max(deviation || 0, (max - mean) / 4, (mean - min) / 4).toPrecision(2));
  if (unit === 0) return { values: own.map(() => 0), label: `y − (${format(mean, 8)})` };
  const grain = 10 ** Math.floor(Math.log10(unit));
  const origin = grain * Math.round(mean / grain);
  return {
    values: own.map((y) => (y - origin) / unit),
    label: `(y ${origin < 0 ? "+" : "−"} ${format(Math.abs(origin), 8)}) / ${format(unit)}`,
  };
}

function countsUpTo(largest: number): Outcomes {
  const top = Math.ceil(1.15 * largest);
  if (top <= OUTCOMES.poisson.axis[1]) return OUTCOMES.poisson;
  return { axis: [-0.05 * top, top + 0.7], at: Array.from({ length: top + 1 }, (_, y) => y) };
}

/** Outcomes that are all 0, or all heads, send the fit to infinity, so it stops at `FARTHEST`. */
function bestTilt(engine: Engine, family: BasicFamily, y: number[]): number {
  if (family === "binomial" && new Set(y).size === 1) return y[0] ? FARTHEST : -FARTHEST;
  const problem = { ...EXAMPLE, columns: { y }, loss: "glm", family } as const;
  return clamp(engine.optimum(problem).coefficients[0], [-FARTHEST, FARTHEST]);
}

function shown(engine: Engine, family: BasicFamily, own: number[]): OwnOutcomes {
  const isGaussian = family === "gaussian";
  const { values, label } = isGaussian ? standardized(engine, own) : { values: own, label: "y" };
  const outcomes = family === "poisson" ? countsUpTo(Math.max(...values)) : OUTCOMES[family];
  const eta = bestTilt(engine, family, values);
  const shift = Number(
    (eta - clamp(eta, [family === "poisson" ? -Infinity : -1.5, 1.2])).toFixed(1),
  );

  const width = isGaussian ? 0.5 : Math.ceil(outcomes.at.length / 30);
  const count = isGaussian ? 20 : Math.ceil(outcomes.at.length / width);
  const range: Range = isGaussian ? outcomes.axis : [-0.5, count * width - 0.5];
  const shares = engine
    .bins(values, { range, count })
    .map(({ from, to, density }): Point => [(from + to) / 2, density ?? 0]);
  const fit = { best: clamp(eta - shift, TILTS), hasBest: Math.abs(eta) < FARTHEST };
  return { ...outcomes, ...fit, values, label, shift, shares, width };
}

/** `own` is missing until the reader brings outcomes, and while this family cannot show them. */
export const outcomesOf = memo(
  (engine: Engine, family: BasicFamily, edits: Edits): { points: PointSet; own?: OwnOutcomes } => {
    const points = pointSetOf(EXAMPLE, "sample" in edits ? edits : {});
    const isShown = points.isOwn && canShow(family, points.targets);
    return { points, own: isShown ? shown(engine, family, points.targets) : undefined };
  },
);

/** The narrowest family that can show the reader's outcomes, at its best fit. */
export function bestFamily(engine: Engine, edits: Edits) {
  const fitOf = (family: BasicFamily) => outcomesOf(engine, family, edits).own;
  const family: BasicFamily = (["binomial", "poisson"] as const).find(fitOf) ?? "gaussian";
  return { family, eta: fitOf(family)?.best ?? 0 };
}

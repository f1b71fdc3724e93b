import {
  type Edits,
  type Engine,
  type Loss,
  type NumericDataset,
  pointSetOf,
} from "../../../kit/index.ts";
import { type Ruler, rulerOf } from "../../shared/rescaled.tsx";

export interface ConstantFits {
  squared: number;
  huber: number;
  absolute: number;
}

export const ORDINARY = [1, 2, 3, 4];

export function tableOf(y: number[]): NumericDataset {
  return { columns: { y }, target: "y", features: [] };
}

/** Puts the median near 3, in a round unit near the usual distance from it that leaves no reading off the axis. */
function rulerAbout(engine: Engine, own: number[]): Ruler {
  const { median, min, max } = engine.summarize(own);
  const usual = engine.summarize(own.map((y) => Math.abs(y - median))).median;
  const unit =
    Number(Math.max(usual, (median - min) / 3, (max - median) / 200).toPrecision(1)) || 1;
  return rulerOf(unit, unit * (Math.round(median / unit) - 3));
}

/** `values` are in the units of the axis. The reader's own readings replace the last one too. */
export function readingsOf(engine: Engine, last: number, edits: Edits) {
  const points = pointSetOf(tableOf(ORDINARY), edits);
  const { isOwn, targets } = points;
  const ruler = isOwn ? rulerAbout(engine, targets) : rulerOf(1, 0, false);
  return { points, ruler, values: isOwn ? targets.map(ruler.toPlot) : [...targets, last] };
}

export function fitConstants(engine: Engine, values: number[], delta: number): ConstantFits {
  // Rounded, so that a fit which lands on a reading leaves it no residual.
  const fit = (loss: Loss): number =>
    Number(engine.optimum({ ...tableOf(values), ...loss }).coefficients[0].toFixed(7));
  return {
    squared: fit({ loss: "squared" }),
    huber: fit({ loss: "huber", delta }),
    absolute: fit({ loss: "absolute" }),
  };
}

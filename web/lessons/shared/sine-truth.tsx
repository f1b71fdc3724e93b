import type { JSX } from "preact";
import { Curve, linspace, type Point } from "../../marks/index.ts";

/** The mean of the `sine` recipe. */
export function sineAt(x: number): number {
  return Math.sin(2 * Math.PI * x);
}

const WAVE = linspace([0, 1], 49).map((x): Point => [x, sineAt(x)]);

interface Props {
  label: string;
  /** The x at which the label stands. */
  labelAt?: number;
  side?: "above" | "below" | "left" | "right";
}

/** The curve behind the `sine` recipe's noise. */
export function SineTruth({ label, labelAt = 0.42, side = "right" }: Props): JSX.Element {
  return <Curve points={WAVE} color="best" width={1.5} dashed {...{ label, labelAt, side }} />;
}

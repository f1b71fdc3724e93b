import type { JSX } from "preact";
import { type NumericDataset, useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Boundary,
  Chart,
  format,
  HalfPlane,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { PlaneFrame } from "../../shared/plane-frame.tsx";
import type { Response } from "./losses.ts";

export const SIDE: Range = [-4.8, 4.8];

/** The length of the arrow for a pull of 1, beyond the knob that it starts from. */
const UNIT_PULL = 1.5;
const KNOB = 0.5;

interface Props {
  sample: NumericDataset;
  response: Response;
  /** The boundary without z. */
  ghost: number[];
  z: Point;
  onMove: (z: Point) => void;
}

/** One loss's boundary. The arrow points the way that z wants that boundary to go. */
export function BoundaryPanel({ sample, response, ghost, z, onMove }: Props): JSX.Element {
  const t = useT();
  const { loss, color, coefficients, margin, pull } = response;
  const { x1, x2, y } = sample.columns;
  const [, w1, w2] = coefficients;
  const reach = -(UNIT_PULL * pull + KNOB * Math.sign(pull)) / (Math.hypot(w1, w2) || 1);
  // The reading keeps out of the way of z.
  const isLow = z[1] < -2.5;
  const corner: Point = isLow ? [SIDE[1], SIDE[1]] : [SIDE[0], SIDE[0]];
  const reading = `${t("at", { t: format(margin, 2) })} · ${t("pull", { pull: format(pull, 2) })}`;
  return (
    <Chart title={t(loss)} x={SIDE} y={SIDE} height={212} equal bare>
      <HalfPlane coefficients={coefficients} opacity={0.05} />
      <Boundary coefficients={ghost} color="muted" width={1.2} dashed />
      <Points points={zip(x1, x2)} labels={y} radius={2.6} opacity={0.7} />
      <Boundary coefficients={coefficients} color={color} />
      <PlaneFrame />
      <Arrow from={z} to={along(z, [w1, w2], reach)} color={color} width={3} />
      <Label
        at={corner}
        text={reading}
        side={isLow ? "left" : "right"}
        color={color}
        size={12}
        gap={4}
      />
      <Handle at={z} name={t("z")} label="z" color="pos" onMove={onMove} />
    </Chart>
  );
}

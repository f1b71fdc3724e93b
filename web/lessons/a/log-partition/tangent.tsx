import type { JSX } from "preact";
import { type Engine, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Line,
  linspace,
  type Point,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";

export const etasAbout = (shift: number): Range => [shift - 3.2, shift + 3.2];

/** The vertical axis, when the horizontal one has been moved by `shift`. */
function heightsOf(family: BasicFamily, shift: number): Range {
  if (family === "gaussian") return [-1.2, 5];
  if (family === "binomial") return [-0.4, 2.6 + Math.max(shift, 0)];
  return [-Math.exp(shift), 9 * Math.exp(shift)];
}

interface Props {
  family: BasicFamily;
  eta: number;
  shift: number;
  curve: Point[];
  cumulants: ReturnType<Engine["cumulants"]>;
  onMove: (eta: number) => void;
}

/** a(eta), with the line and the parabola that touch it at the knob. */
export function Tangent({ family, eta, shift, curve, cumulants, onMove }: Props): JSX.Element {
  const t = useT();
  const { logPartition: a, mean: slope, variance: curvature } = cumulants;
  const onTangent = (by: number): Point => [eta + by, a + slope * by];
  const onParabola = (by: number): Point => [eta + by, a + slope * by + (curvature * by ** 2) / 2];
  const parabola = linspace([-1.5, 1.5], 31).map(onParabola);
  // Over a run of 1, the rise of the tangent is its slope.
  const foot = onTangent(-1);
  const corner: Point = [eta, foot[1]];
  return (
    <Chart
      title={t("curve")}
      x={etasAbout(shift)}
      y={heightsOf(family, shift)}
      xLabel={t("eta")}
      yLabel="a(η)"
      height={310}
    >
      <Curve
        points={[...parabola, onTangent(1.5), onTangent(-1.5)]}
        color="rival"
        fill={0.18}
        width={0}
        closed
      />
      <Curve points={curve} color="loss" width={2.5} label="a(η)" labelAt={0.03} />
      <Curve points={parabola} color="rival" width={1.5} />
      <Line coefficients={[a - slope * eta, slope]} width={1.3} />
      <Curve points={[foot, corner]} color="muted" width={1} />
      <Label
        at={[eta - 0.5, foot[1]]}
        text="1"
        side={slope < 0 ? "above" : "below"}
        color="muted"
      />
      <Segments from={[corner]} to={[[eta, a]]} color="model" width={4} />
      <Label
        at={[eta, (a + foot[1]) / 2]}
        text={t("slopeIs", { value: format(slope) })}
        side="right"
        gap={16}
        color="model"
      />
      <Label
        at={[slope < 0 ? eta - 0.5 : eta - 1.3, Math.max(a, parabola[0][1])]}
        text={t("curvatureIs", { value: format(curvature) })}
        gap={16}
        color="rival"
      />
      <Handle at={[eta, a]} axis="x" name={t("touch")} onMove={([to]) => onMove(to)} />
    </Chart>
  );
}

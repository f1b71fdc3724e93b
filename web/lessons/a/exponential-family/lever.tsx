import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  Chart,
  Curve,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { type BasicFamily, OUTCOMES } from "../../shared/outcomes.tsx";

export const HEIGHT = 270;

/** The vertical range, and the outcomes at which the knob and the arrow for a stand. */
const LAYOUT: Record<BasicFamily, { logs: Range; knob: number; arrow: number }> = {
  gaussian: { logs: [-9, 7], knob: 3, arrow: 3 },
  binomial: { logs: [-3.2, 3.2], knob: 1.4, arrow: 1 },
  poisson: { logs: [-13, 13], knob: 6, arrow: 3 },
};

interface Props {
  family: BasicFamily;
  eta: number;
  normalize: boolean;
  /** From `engine.tilt`, at the family's outcomes. */
  heights: { base: number[]; tilted: number[]; densities: number[] };
  onMove: (eta: number) => void;
}

/** log p = log b + eta y - a: the base, sheared by a straight line and then lowered. */
export function Lever({ family, eta, normalize, heights, onMove }: Props): JSX.Element {
  const t = useT();
  const { axis, ticks, at } = OUTCOMES[family];
  const { logs, knob, arrow } = LAYOUT[family];
  const inLogs = (values: number[]): Point[] => zip(at, values.map(Math.log));
  const [base, tilted, lowered] = [heights.base, heights.tilted, heights.densities].map(inLogs);
  const dots = family !== "gaussian";
  const [from, to] = [tilted, lowered].map((curve) => curve[at.indexOf(arrow)]);
  return (
    <Chart
      title={t("logs")}
      x={axis}
      y={logs}
      xTicks={ticks}
      xLabel="y"
      yLabel={t("logHeight")}
      height={HEIGHT}
    >
      <Curve
        points={base}
        color="muted"
        dots={dots}
        label="log b"
        labelAt={family === "poisson" ? 0.9 : 0.05}
        side="left"
      />
      <Line coefficients={[0, eta]} color="data" width={1.5} />
      <Points points={[[0, 0]]} radius={4} />
      {normalize && (
        <Curve
          points={tilted}
          width={1.2}
          opacity={0.6}
          label={family === "poisson" ? "log b + ηy" : undefined}
          labelAt={0.7}
          side="right"
          dashed
        />
      )}
      <Curve
        points={normalize ? lowered : tilted}
        width={2.5}
        dots={dots}
        label={normalize ? "log p" : "log b + ηy"}
        labelAt={family === "gaussian" ? 0.5 : 0.7}
        side={normalize || family !== "poisson" ? "below" : "right"}
      />
      {normalize && (
        <g>
          <Arrow from={from} to={to} color="loss" />
          <Label at={[arrow, (from[1] + to[1]) / 2]} text="− a" side="right" color="loss" />
        </g>
      )}
      <Handle
        at={[knob, eta * knob]}
        axis="y"
        name={t("lever")}
        label="ηy"
        side={eta > 1.5 ? "left" : "above"}
        onMove={([, height]) => onMove(Number((height / knob).toFixed(2)))}
      />
    </Chart>
  );
}

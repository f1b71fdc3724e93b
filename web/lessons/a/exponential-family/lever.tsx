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
import type { BasicFamily, Outcomes } from "../../shared/outcomes.tsx";

export const HEIGHT = 270;

/** The vertical range, and the outcomes at which the knob and the arrow for a stand. */
const LAYOUT: Record<BasicFamily, { logs: Range; knob: number; arrow: number }> = {
  gaussian: { logs: [-9, 7], knob: 3, arrow: 3 },
  binomial: { logs: [-3.2, 3.2], knob: 1.4, arrow: 1 },
  poisson: { logs: [-13, 13], knob: 6, arrow: 3 },
};

/** The same, widened for the reader's outcomes and for the tilt that fits them. */
function layoutFor(family: BasicFamily, { at }: Outcomes, shift: number) {
  const { logs, knob, arrow } = LAYOUT[family];
  const zoom = family === "poisson" ? (at.length - 1) / 14 : 1;
  const height = zoom * (1 + Math.abs(shift) / 2);
  const range: Range = [height * logs[0], height * logs[1]];
  return { logs: range, knob: zoom * knob, arrow: Math.round(zoom * arrow) };
}

interface Props {
  family: BasicFamily;
  outcomes: Outcomes;
  xLabel: string;
  eta: number;
  shift: number;
  normalize: boolean;
  /** From `engine.tilt`, at the family's outcomes. */
  heights: { base: number[]; tilted: number[]; densities: number[] };
  onMove: (eta: number) => void;
}

/** log p = log b + eta y - a: the base, sheared by a straight line and then lowered. */
export function Lever(props: Props): JSX.Element {
  const { family, outcomes, xLabel, eta, shift, normalize, heights, onMove } = props;
  const t = useT();
  const { axis, ticks, at } = outcomes;
  const { logs, knob, arrow } = layoutFor(family, outcomes, shift);
  const inLogs = (values: number[]): Point[] =>
    zip(at, values.map(Math.log)).filter(([, log]) => Number.isFinite(log));
  const [base, tilted, lowered] = [heights.base, heights.tilted, heights.densities].map(inLogs);
  const dots = at.length < 40;
  const isTiltedDown = family === "poisson" && eta <= 0;
  const beside = normalize || family !== "poisson" ? "below" : "right";
  const [from, to] = [tilted, lowered].map((curve) => curve[at.indexOf(arrow)]);
  return (
    <Chart
      title={t("logs")}
      x={axis}
      y={logs}
      xTicks={ticks}
      xLabel={xLabel}
      yLabel={t("logHeight")}
      height={HEIGHT}
    >
      <Curve
        points={base}
        color="muted"
        dots={dots}
        label="log b"
        labelAt={family === "poisson" ? 0.9 : 0.05}
        side={isTiltedDown ? "right" : "left"}
      />
      <Line coefficients={[0, eta]} color="data" width={1.5} />
      <Points points={[[0, 0]]} radius={4} />
      {normalize && (
        <Curve
          points={tilted}
          width={1.2}
          opacity={0.6}
          // Under a downward tilt it runs too close to the others to be named.
          label={family === "poisson" && !isTiltedDown ? "log b + ηy" : undefined}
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
        side={isTiltedDown ? "left" : beside}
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
        side={eta - shift > 1.5 ? "left" : "above"}
        onMove={([, height]) => onMove(Number((height / knob - shift).toFixed(2)))}
      />
    </Chart>
  );
}

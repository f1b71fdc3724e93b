import type { JSX } from "preact";
import { useT, Yours } from "../../../kit/index.ts";
import {
  Arrow,
  Boundary,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import { BATCH } from "./updates.ts";

export const PLANE: { x: Range; y: Range } = { x: [-0.3, 2.1], y: [-0.3, 1.3] };
const HEIGHT = 290;

interface DataProps {
  points: Point[];
  fitted: number[];
  theta: Point;
  before?: Point;
  onPick: (row: number) => void;
}

export function DataPanel({ points, fitted, theta, before, onPick }: DataProps): JSX.Element {
  const t = useT();
  const pickNearest = ([x, y]: Point): void => {
    const distances = points.map((point) => Math.hypot(point[0] - x, point[1] - y));
    onPick(distances.indexOf(Math.min(...distances)));
  };
  return (
    <Chart
      title={t("data")}
      x={[-0.5, 2.6]}
      y={[-0.4, 2.8]}
      xTicks={[0, 1, 2]}
      xLabel="x"
      yLabel="y"
      height={HEIGHT}
      onPress={pickNearest}
    >
      {before && <Line coefficients={before} color="muted" width={1.3} dashed />}
      <Line coefficients={theta} width={2.5} />
      {points.map(([x, y], i) => (
        <g key={i}>
          <Arrow from={[x, fitted[i]]} to={[x, y - 0.05 * Math.sign(y - fitted[i])]} color="loss" />
          {Math.abs(y - fitted[i]) > 0.4 && (
            <Label
              at={[x, (y + fitted[i]) / 2]}
              text={format(Number((y - fitted[i]).toFixed(2)))}
              color="loss"
              side="right"
              gap={12}
            />
          )}
          <Label at={[x, y]} text={t("pick", { n: i + 1 })} gap={15} />
        </g>
      ))}
      <Points points={points} radius={13} opacity={0.13} />
      <Points points={points} />
    </Chart>
  );
}

interface WeightProps {
  points: Point[];
  best: Point;
  path: Point[];
  step: number;
  /** Where each move would lead from here. */
  targets: Point[];
  onMove: (theta: Point) => void;
}

export function WeightPanel(props: WeightProps): JSX.Element {
  const { points, best, path, step, targets, onMove } = props;
  const t = useT();
  const theta = path[step];
  const tips = targets.slice(0, BATCH);
  const isLong = ([x, y]: Point): boolean => Math.hypot(x - theta[0], y - theta[1]) > 0.1;
  return (
    <Chart
      title={t("weights")}
      {...PLANE}
      xLabel={t("intercept")}
      yLabel={t("slope")}
      height={HEIGHT}
      equal
    >
      {points.map(([x, y], i) => (
        <Boundary
          key={i}
          coefficients={[-y, 1, x]}
          color="muted"
          width={1}
          label={t("hits", { n: i + 1 })}
          labelAt={[0.1, 0.3, 0.01][i]}
          side="right"
          dashed
        />
      ))}
      <Yours of="squared-gradient" />
      <Curve points={path.slice(step)} width={1.5} opacity={0.3} />
      <Curve points={path.slice(0, step + 1)} width={1.3} dots />
      <Points points={[best]} shape="cross" color="best" radius={5} />
      <Curve points={tips} color="loss" width={0} fill={0.1} closed />
      <Handle at={theta} name={t("theta")} label="θ" side="left" onMove={onMove} />
      {tips.map((tip, i) => (
        <Arrow
          key={i}
          from={theta}
          to={tip}
          color="loss"
          width={1.3}
          label={isLong(tip) ? String(i + 1) : undefined}
          side={i === 2 ? "above" : "right"}
        />
      ))}
      <Arrow from={theta} to={targets[BATCH]} width={3} />
    </Chart>
  );
}

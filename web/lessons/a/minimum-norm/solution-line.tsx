import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  Curve,
  Ellipse,
  footOn,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";

export const PLANE: { x: Range; y: Range } = { x: [-2.7, 5.7], y: [-2.5, 4.3] };

const UNIT_AXES = [
  [1, 0],
  [0, 1],
];

interface Props {
  start: Point;
  /** The steps so far. */
  path: Point[];
  /** Where this run ends, and where a run from zero does. */
  end: Point;
  shortest: Point;
  onMove: (start: Point) => void;
}

/** The plane of two weights, in which one example leaves a whole line of exact fits. */
export function SolutionLine({ start, path, end, shortest, onMove }: Props): JSX.Element {
  const t = useT();
  const length = Math.hypot(...shortest);
  // The row space is the line 2 theta1 - theta2 = 0.
  const inRowSpace = footOn([0, 2, -1], start);
  const leftover = Math.hypot(end[0] - shortest[0], end[1] - shortest[1]);
  const middle = along(shortest, [end[0] - shortest[0], end[1] - shortest[1]], 0.5);
  return (
    <Chart title={t("small")} {...PLANE} xLabel="θ₁" yLabel="θ₂" height={310} equal>
      <Solution>
        <Ellipse
          centre={[0, 0]}
          axes={UNIT_AXES}
          radii={[length, length]}
          color="muted"
          width={1}
          fill={0.05}
        />
      </Solution>
      <Line coefficients={[0, 2]} color="muted" width={1.3} dashed />
      <Label at={[2, 4]} text={t("rowSpace")} side="right" color="muted" />
      <Line coefficients={[2.5, -0.5]} color="best" />
      <Label at={[-1.4, 3.7]} text={t("exactFits")} color="best" gap={2} />
      <Points points={[[0, 0]]} color="muted" radius={3} />
      <Solution>
        <Arrow from={inRowSpace} to={start} color="rival" width={2.5} />
        <Arrow from={shortest} to={end} color="rival" width={2.5} />
        {leftover > 0.8 && (
          <Label at={along(middle, [0, 0.3])} text={t("kept")} side="right" color="rival" gap={2} />
        )}
        <Curve points={[start, end]} width={1} opacity={0.3} />
        <Curve points={path} width={1.3} dots />
        <Points points={path.slice(-1)} color="model" />
      </Solution>
      <Points points={[shortest]} color="best" />
      <Label
        at={along(shortest, [0, -0.25])}
        text={t("shortest")}
        side="left"
        color="best"
        gap={12}
      />
      <Handle
        at={start}
        name={t("start")}
        label={t("start")}
        side="right"
        snap={0.1}
        onMove={onMove}
      />
    </Chart>
  );
}

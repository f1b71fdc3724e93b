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
} from "../../../marks/index.ts";
import { type Descent, LAST_STEP } from "./experiments.ts";
import type { Target } from "./targets.ts";

export const HEIGHT = 135;

function lowestOf(points: Point[]): Point {
  return points.reduce((lowest, point) => (point[1] < lowest[1] ? point : lowest));
}

export function Noise({ glm, curves }: { glm: Target; curves: Point[][] }): JSX.Element {
  const t = useT();
  const axes = { x: glm.scores, y: [-0.9, 4] as Range, xLabel: t("score"), yLabel: t("loss") };
  return (
    <Chart title={t("noise")} {...axes} height={HEIGHT}>
      {curves.map((points, i) => (
        <g key={i}>
          <Curve points={points} color="loss" dashed={i === 0} />
          <Label at={lowestOf(points)} text={`y = ${glm.observed[i]}`} side="below" color="loss" />
        </g>
      ))}
    </Chart>
  );
}

export function Speed(props: { raw: Descent; scaled: Descent; step: number }): JSX.Element {
  const t = useT();
  const { raw, scaled, step } = props;
  return (
    <Chart
      title={t("speed")}
      x={[-2, LAST_STEP]}
      y={[1e-8, 1e4]}
      yTicks={[1e-8, 1e-4, 1]}
      xLabel={t("step")}
      yLabel="J − J*"
      height={HEIGHT}
      logY
    >
      <Curve points={raw.gaps.slice(0, step + 1)} color="rival" />
      <Curve points={scaled.gaps.slice(0, step + 1)} />
      <Label at={[LAST_STEP, 1e3]} text={t("raw", { k: raw.kappa })} side="left" color="rival" />
      <Label
        at={[LAST_STEP, 20]}
        text={t("scaled", { k: scaled.kappa })}
        side="left"
        color="model"
      />
    </Chart>
  );
}

/** The plane of the two weights, in units of the target's `weight`. */
export const TWIN_PLANE: { x: Range; y: Range } = { x: [-1, 1.8], y: [-0.3, 1.3] };

interface TieProps {
  glm: Target;
  start: Point;
  ends: { mine: Point; fromZero: Point };
  onMove: (start: Point) => void;
}

export function Tie({ glm: { weight }, start, ends, onMove }: TieProps): JSX.Element {
  const t = useT();
  const [x, y] = [TWIN_PLANE.x, TWIN_PLANE.y].map(([a, b]): Range => [a * weight, b * weight]);
  const total = ends.fromZero[0] + ends.fromZero[1];
  return (
    <Chart
      title={t("tie")}
      {...{ x, y }}
      xLabel={t("own")}
      yLabel={t("twin")}
      height={HEIGHT}
      equal
    >
      <Line coefficients={[total, -1]} color="best" />
      <Label
        at={[0.7 * total, 0.3 * total]}
        text={t("allBest")}
        side="right"
        gap={12}
        color="best"
      />
      <Arrow from={[0, 0]} to={ends.fromZero} color="rival" width={1.5} />
      <Label at={[0, 0]} text={t("fromZero")} side="below" gap={3} color="rival" />
      <Arrow from={start} to={ends.mine} width={1.5} />
      <Points points={[ends.mine]} color="model" radius={3.5} />
      <Handle
        at={start}
        name={t("start")}
        onMove={([own, copy]) => onMove([own / weight, copy / weight])}
      />
    </Chart>
  );
}

/** Each point is an example's (error, slope of its loss). */
export function Gradient({ glm, points }: { glm: Target; points: Point[] }): JSX.Element {
  const t = useT();
  const range: Range = [-glm.error, glm.error];
  const axes = { x: range, y: range, xLabel: t("error"), yLabel: t("slope") };
  return (
    <Chart title={t(glm.family === "gamma" ? "otherLink" : "gradient")} {...axes} height={HEIGHT}>
      <Line coefficients={[0, 1]} color="muted" width={1} dashed />
      <Label at={[0.5 * glm.error, 0.7 * glm.error]} text={t("equal")} side="left" color="muted" />
      <Points points={points} color="loss" radius={2.5} opacity={0.7} />
    </Chart>
  );
}

export function Weights({ glm, pairs }: { glm: Target; pairs: Point[] }): JSX.Element {
  const t = useT();
  const paths = pairs.map(([own, copy]): Point[] => [
    [0, own],
    [1, copy],
    [2, own + copy],
  ]);
  return (
    <Chart
      title={t("weights")}
      x={[-0.4, 2.4]}
      y={[-2 * glm.weight, 2.8 * glm.weight]}
      xTicks={["feature", "nearCopy", "sum"].map((name, i) => [i, t(name)] as const)}
      xLabel={t("refits", { n: pairs.length })}
      yLabel={t("weight")}
      height={HEIGHT}
    >
      {paths.map((points, i) => (
        <Curve key={i} points={points} width={1} opacity={0.35} dots />
      ))}
    </Chart>
  );
}

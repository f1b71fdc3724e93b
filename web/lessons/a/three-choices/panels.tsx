import type { JSX } from "preact";
import { type Edits, type Plane, Solution, type Surface, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Label,
  type Point,
  Points,
  Segments,
  Squares,
} from "../../../marks/index.ts";
import { Landscape } from "../../shared/landscape.tsx";
import { type Trio, TrioPoints } from "../../shared/trio-points.tsx";
import { type Method, OPTIONS, RESIDUALS, XS, YS } from "./method.ts";

const HEIGHT = 255;
const WHOLE = [0, 1, 2];

interface ModelProps {
  loss: Method["loss"];
  data: Trio;
  fitted: number[];
  graph: Point[];
  ghost: Point[];
  candidates: Point[][];
  onLift: (heights: [number, number, number]) => void;
  onEdit: (edits: Edits) => void;
}

export function ModelPanel(props: ModelProps): JSX.Element {
  const { loss, data, fitted, graph, ghost, candidates, onLift, onEdit } = props;
  const { points } = data;
  const t = useT();
  const rise = graph[graph.length - 1][1] - graph[0][1];
  // The key takes the lower corner that the fit leaves free.
  const [corner, side] = rise < -1 ? [XS[0], "right" as const] : [XS[1], "left" as const];
  const feet = points.map(([x], i): Point => [x, fitted[i]]);
  return (
    <Chart
      title={t("allowed")}
      x={XS}
      y={YS}
      xTicks={WHOLE}
      yTicks={[1, 2]}
      {...data.ticks}
      onPress={(point) => onEdit(data.added(point))}
      xLabel="x"
      yLabel="y"
      height={HEIGHT}
      equal
    >
      {candidates.map((curve, i) => (
        <Curve key={i} points={curve} color="muted" width={1} opacity={0.4} />
      ))}
      <Solution>
        <Curve points={ghost} color="rival" width={6} opacity={0.3} />
        {loss === "squared" && <Squares points={points} fitted={fitted} slope={rise} />}
        <Segments from={points} to={feet} width={points.length > 12 ? 1 : 3} />
        <Curve points={graph} width={2.5} />
        <Label at={[corner, 0.55]} text={t("now")} color="model" side={side} />
        <Label at={[corner, 0.25]} text={t("ghost")} color="rival" side={side} />
      </Solution>
      <TrioPoints {...{ data, onLift, onEdit }} />
    </Chart>
  );
}

interface LossProps {
  loss: Method["loss"];
  curves: Record<Method["loss"], Point[]>;
  /** Each point's residual and loss. */
  costs: Point[];
}

const LABEL_PLACES: Record<Method["loss"], Point> = {
  squared: [-1.1, 0.12],
  absolute: [-0.75, 1.3],
};

export function LossPanel({ loss, curves, costs }: LossProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("price")}
      x={RESIDUALS}
      y={[-0.07, 1.5]}
      xTicks={[-1, 0, 1]}
      yTicks={[0, 0.5, 1]}
      xLabel={t("miss")}
      yLabel={t("cost")}
      height={HEIGHT}
    >
      {OPTIONS.loss.map((name) => {
        const color = name === loss ? "loss" : "muted";
        return (
          <g key={name}>
            <Curve points={curves[name]} color={color} width={name === loss ? 2.5 : 1} />
            <Label at={LABEL_PLACES[name]} text={t(`loss.${name}`)} color={color} side="centre" />
          </g>
        );
      })}
      <Solution>
        <Segments
          from={costs.map(([residual]) => [residual, 0])}
          to={costs}
          width={costs.length > 12 ? 1 : 3}
        />
        <Points points={costs} radius={costs.length > 12 ? 2.5 : 4.5} />
      </Solution>
    </Chart>
  );
}

interface OptimizerProps {
  plane: Plane;
  surface: Surface;
  /** Coefficients. Only the intercept and the slope are drawn. */
  best: number[];
  theta: number[];
  ghost: number[];
  /** The steps so far; none for the exact solver. */
  path: number[][];
}

function onMap([intercept, slope]: number[]): Point {
  return [intercept, slope];
}

export function OptimizerPanel(props: OptimizerProps): JSX.Element {
  const { plane, surface, best, theta, ghost, path } = props;
  const t = useT();
  return (
    <Chart
      title={t("search")}
      {...plane}
      xTicks={WHOLE}
      xLabel={t("intercept")}
      yLabel={t("slope")}
      height={HEIGHT}
    >
      <Landscape of={surface} best={onMap(best)} />
      <Solution>
        <Points points={[onMap(ghost)]} color="rival" radius={8} opacity={0.45} />
        <Curve points={path.map(onMap)} width={1.3} dots />
        <Points points={[onMap(theta)]} color="model" radius={4.5} />
        {path.length > 0 ? (
          <Label at={[0, 0]} text={t("start")} color="model" side="below" />
        ) : (
          <Label at={onMap(theta)} text={t("atOnce")} color="model" side="below" gap={12} />
        )}
      </Solution>
    </Chart>
  );
}

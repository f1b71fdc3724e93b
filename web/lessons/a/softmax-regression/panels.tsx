import type { JSX } from "preact";
import { type Edits, type Grid, Harmless, Solution, useT } from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  Curve,
  classColor,
  Handle,
  Label,
  type Point,
  Points,
  percent,
  Shade,
} from "../../../marks/index.ts";
import { ArgmaxRegions, type Rows } from "../../shared/class-regions.tsx";
import { PointEditor } from "../../shared/point-editor.tsx";
import type { Rescaled } from "../../shared/rescaled.tsx";
import { sumOf } from "./training.ts";

const THETAS = ["θ₁", "θ₂", "θ₃"];
const HEIGHT = 345;
/** One step is too short to see. The text gives this factor. */
const MAGNIFIED = 10;

interface WeightsProps {
  rows: Rows;
  /** As gradient descent left them. */
  trained: Rows;
  /** What a step of gradient descent would add. */
  nextSteps: Rows;
  /** The loss of each set of weights. */
  trainedLoss: number;
  loss: number;
  pinned: boolean;
  /** Widens the axes, for weights that grow long. */
  zoom: number;
  onMove: (k: number, by: Point) => void;
  onShift: (by: Point) => void;
}

const tipsOf = (rows: Rows): Point[] => rows.map(([, across, up]) => [across, up]);
const offset = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];

/** The slopes of each class as an arrow. Only the triangle of their tips affects a prediction. */
export function Weights(props: WeightsProps): JSX.Element {
  const { rows, trained, nextSteps, trainedLoss, loss, pinned, zoom, onMove, onShift } = props;
  const t = useT();
  const tips = tipsOf(rows);
  const [, across, up] = sumOf(rows);
  const centre: Point = [across / 3, up / 3];
  return (
    <Chart
      title={t("weights")}
      x={[-4 * zoom, 4.4 * zoom]}
      y={[-3.2 * zoom, 4.15 * zoom]}
      xLabel={t("weightOf", { x: "x₁" })}
      yLabel={t("weightOf", { x: "x₂" })}
      height={HEIGHT}
      equal
    >
      <Label
        at={[-4 * zoom, 3.85 * zoom]}
        text={t("yours", { loss: loss.toFixed(4) })}
        side="right"
        color="model"
      />

      <Label
        at={[-4 * zoom, -2.9 * zoom]}
        text={t("trained", { loss: trainedLoss.toFixed(4) })}
        side="right"
        color="muted"
      />
      <Solution>
        <Curve points={tipsOf(trained)} closed color="muted" width={1.5} dashed />
      </Solution>
      <Curve points={tips} closed fill={0.08} width={1.2} />
      {tips.map((tip, k) => (
        <Arrow key={k} from={[0, 0]} to={tip} color={classColor(k)} />
      ))}
      {tipsOf(nextSteps).map((step, k) => (
        <Arrow key={k} from={tips[k]} to={along(tips[k], step, MAGNIFIED)} color="loss" />
      ))}
      {!pinned && (
        <Handle at={centre} name={t("together")} onMove={(to) => onShift(offset(centre, to))} />
      )}
      {tips.map((tip, k) =>
        pinned && k === 2 ? (
          <g key={k}>
            <Points points={[tip]} labels={[k]} />
            <Label at={tip} text="θ₃ = 0" side="right" gap={12} color="third" />
          </g>
        ) : (
          <Handle
            key={k}
            at={tip}
            name={THETAS[k]}
            label={THETAS[k]}
            side={(["above", "left", "right"] as const)[k]}
            color={classColor(k)}
            onMove={(to) => onMove(k, offset(tip, to))}
          />
        ),
      )}
    </Chart>
  );
}

interface PredictionsProps {
  rows: Rows;
  points: Rescaled;
  grid: Grid;
  /** No step has been taken, so the model is the reader's own. */
  isStart: boolean;
  onEdit: (edits: Edits) => void;
  /** The accuracies. */
  train: number;
  test?: number;
}

/** The most probable class, in a tint that deepens with its probability. */
export function Predictions(props: PredictionsProps): JSX.Element {
  const { rows, points, grid, train, test, isStart, onEdit } = props;
  const Model = isStart ? Harmless : Solution;
  const t = useT();
  return (
    <Chart
      title={
        test === undefined
          ? t("ownPredictions", { train: percent(train) })
          : t("predictions", { train: percent(train), test: percent(test) })
      }
      {...points.axes}
      xLabel="x₁"
      yLabel="x₂"
      height={HEIGHT}
      equal
    >
      <Model>
        {grid.probabilities.map((values, k) => (
          <Shade key={k} of={grid} values={values} levels={[0.7, 0.95]} color={classColor(k)} />
        ))}
        <ArgmaxRegions rows={rows} fill={0.04} />
      </Model>
      <Points {...points} radius={2.6} opacity={0.8} />
      <PointEditor data={points} onEdit={onEdit} />
    </Chart>
  );
}

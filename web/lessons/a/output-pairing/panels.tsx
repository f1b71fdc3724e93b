import type { JSX } from "preact";
import { type Edits, Solution, useT } from "../../../kit/index.ts";
import { Band, Chart, Curve, Handle, Label, Points, Segments, zip } from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { type Hills, type Runner, STEPS } from "./learners.ts";

interface SlopesProps {
  runners: Runner[];
  hills: Hills;
  onEdit: (edits: Edits) => void;
  start: number;
  /** The higher of the two losses there. */
  startLoss: number;
  onMove: (start: number) => void;
}

/** The two losses as hills, with each learner where it has rolled to. */
export function Slopes(props: SlopesProps): JSX.Element {
  const { runners, hills, start, startLoss, onMove, onEdit } = props;
  const { points, axis, curves, dots } = hills;
  const zoom = -axis[0] / 10.5;
  const t = useT();
  return (
    <Chart
      title={t("slopes")}
      x={axis}
      y={[-2 * zoom, 10.5 * zoom]}
      xLabel={t("logit")}
      yLabel={t("loss")}
      height={215}
    >
      <Band x={[axis[0], 0]} opacity={0.07} />
      <Label at={[0, 9.6 * zoom]} text={t("wrongSide")} side="left" color="muted" />
      <Label at={[0, 9.6 * zoom]} text={t("rightSide")} side="right" color="muted" />
      <Segments
        from={[[start, -1.1 * zoom]]}
        to={[[start, startLoss]]}
        color="model"
        width={1}
        dashed
      />
      {runners.map(({ name, color, logit, value }, i) => (
        <g key={name}>
          <Curve points={curves[i]} color={color} />
          <Points points={dots[i]} radius={3} opacity={0.6} />
          <Points points={[[logit, value]]} color={color} radius={6.5} />
        </g>
      ))}
      <Label at={[-6 * zoom, 6.4 * zoom]} text={t("bce")} side="right" color="loss" />
      <Label at={[axis[0], 1.3 * zoom]} text={t("mse")} side="right" gap={3} color="rival" />
      {points.isOwn && (
        <PointEditor data={points} at={dots[0]} rowAt={([z]) => [z, 1]} onEdit={onEdit} />
      )}
      <Handle
        at={[start, -1.1 * zoom]}
        axis="x"
        snap={0.1}
        name={t("start")}
        label={t("start")}
        side="right"
        onMove={([to]) => onMove(to)}
      />
    </Chart>
  );
}

/** Each learner's prediction over the whole run. */
export function Race({ runners, step }: { runners: Runner[]; step: number }): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("race")}
      x={[-10, STEPS]}
      y={[-0.05, 1.18]}
      xLabel={t("step")}
      yLabel={t("prediction")}
      yTicks={[0, 0.5, 1]}
      height={215}
    >
      <Band y={[-0.05, 0.5]} opacity={0.07} />
      {runners.map(({ name, color, steps, predictions, prediction, crossing }, i) => (
        <g key={name}>
          <Solution>
            <Curve points={zip(steps, predictions)} color={color} />
          </Solution>
          <Points points={[[step, prediction]]} color={color} radius={6.5} />
          <Solution>
            <Label
              at={crossing === null ? [STEPS / 2, 0.25] : [crossing, i === 0 ? 1.09 : 0.35]}
              text={crossing === null ? t("stuck", { n: STEPS }) : t("crosses", { n: crossing })}
              side={crossing === null ? "centre" : sideOf(crossing)}
              gap={10}
              color={color}
            />
          </Solution>
        </g>
      ))}
    </Chart>
  );
}

function sideOf(step: number): "left" | "right" {
  return step > STEPS / 2 ? "left" : "right";
}

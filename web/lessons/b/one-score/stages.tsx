import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  clamp,
  classColor,
  Label,
  type Point,
  Points,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { SCORES } from "./models.ts";

export const HEIGHT = 240;
const LOSSES = [-0.25, 3] as const;

interface Props {
  scores: number[];
  labels: number[];
}

/** A score beyond the axis waits at its end. */
const inView = (score: number): number => clamp(score, [SCORES[0] + 0.1, SCORES[1] - 0.1]);

/** The examples on the step from -1 to +1, with a ring on each wrong decision. */
export function DecisionStage(props: Props & { decisions: number[] }): JSX.Element {
  const { scores, labels, decisions } = props;
  const t = useT();
  const points = scores.map((score, i): Point => [inView(score), 2 * decisions[i] - 1]);
  const wrong = points.filter((_, i) => decisions[i] !== labels[i]);
  const step: Point[] = [
    [SCORES[0], -1],
    [0, -1],
    [0, 1],
    [SCORES[1], 1],
  ];
  return (
    <Chart
      title={t("decisionStage")}
      x={SCORES}
      y={[-1.7, 1.7]}
      xLabel={t("score")}
      yLabel={t("decision")}
      yTicks={[-1, [1, "+1"]]}
      height={HEIGHT}
    >
      <Band x={[SCORES[0], 0]} color="neg" opacity={0.08} />
      <Band x={[0, SCORES[1]]} color="pos" opacity={0.08} />
      <Curve points={step} />
      <Points points={wrong} radius={11} hollow />
      <Points points={points} labels={labels} />
      {wrong.map((point, i) => (
        <Label key={i} at={point} text="✗" gap={13} />
      ))}
    </Chart>
  );
}

/** Each example on its own class's loss curve, standing on a stem as tall as its loss. */
export function LossStage(props: Props & { losses: number[]; curves: Point[][] }): JSX.Element {
  const { scores, labels, losses, curves } = props;
  const t = useT();
  const tops = scores.map((score, i): Point => [inView(score), clamp(losses[i], LOSSES)]);
  return (
    <Chart
      title={t("lossStage")}
      x={SCORES}
      y={LOSSES}
      xLabel={t("score")}
      yLabel={t("loss")}
      yTicks={[0, 1, 2, 3]}
      height={HEIGHT}
    >
      <Rule x={0} color="model" opacity={0.5} />
      {curves.map((curve, label) => (
        <Curve key={label} points={curve} color={classColor(label)} width={1.5} opacity={0.7} />
      ))}
      <Label at={[-2.2, 0.9]} text={t("ifPositive")} color="pos" />
      <Label at={[2.2, 0.9]} text={t("ifNegative")} color="neg" />
      <Segments from={tops.map(([score]): Point => [score, 0])} to={tops} width={4} />
      <Points points={tops} labels={labels} radius={4.5} />
    </Chart>
  );
}

import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Label,
  type Point,
  Points,
  percent,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { EPOCHS, type Stage } from "./training.ts";

export const SCORE: Range = [-6, 6];
const STEP: Point[] = [
  [SCORE[0], 0],
  [0, 0],
  [0, 1],
  [SCORE[1], 1],
];

interface ThresholdProps {
  sigmoid: readonly Point[];
  scores: readonly number[];
  labels: number[];
  /** The rows that would cause an update, and the one that causes the next. */
  wrong: readonly number[];
  culprit: number | null;
}

/** Each example's label against its score. Its error y - h is its distance from the step. */
export function ThresholdPanel(props: ThresholdProps): JSX.Element {
  const { sigmoid, scores, labels, wrong, culprit } = props;
  const t = useT();
  const examples = scores.map((score, i): Point => [clamp(score, SCORE), labels[i]]);
  return (
    <Chart
      title={t("errors")}
      x={SCORE}
      y={[-0.15, 1.15]}
      xLabel={t("score")}
      yLabel="y, h"
      yTicks={[0, 1]}
      height={115}
    >
      <Curve points={sigmoid} color="rival" width={1.3} dashed />
      <Curve points={STEP} />
      <Segments
        from={wrong.map((i) => examples[i])}
        to={wrong.map((i): Point => [examples[i][0], 1 - labels[i]])}
        opacity={0.7}
      />
      <Label at={[SCORE[0], 0.2]} text={t("threshold")} side="right" color="model" />
      <Label at={[SCORE[1], 0.78]} text={t("sigmoid")} side="left" color="rival" />
      <Points points={examples} labels={labels} />
      {culprit !== null && <Points points={[examples[culprit]]} radius={9} color="loss" hollow />}
    </Chart>
  );
}

interface HistoryProps {
  title: string;
  stages: readonly Stage[];
  now: Stage;
  /** The length of the run, and of one epoch, in examples. */
  visits: number;
  size: number;
  logistic: number;
}

export function HistoryPanel(props: HistoryProps): JSX.Element {
  const { title, stages, now, visits, size, logistic } = props;
  const t = useT();
  const place = (stage: Stage): Point => [Math.max(stage.visits, 0.8), stage.accuracy];
  const staircase = stages.flatMap((stage, k): Point[] => [
    place(stage),
    [stages[k + 1]?.visits ?? visits, stage.accuracy],
  ]);
  return (
    <Chart
      title={title}
      x={[0.8, EPOCHS * size]}
      y={[0, 1.22]}
      xLabel={t("visits")}
      yLabel={t("accuracy")}
      yTicks={[0, 0.5, 1].map((share) => [share, percent(share)] as const)}
      height={135}
      logX
    >
      <Curve points={staircase} width={1.3} opacity={0.6} />
      <Rule x={place(now)[0]} dashed />
      <Rule y={logistic} color="rival" label={t("logistic")} labelAt={0} dashed />
      <Points points={[place(now)]} color="model" />
    </Chart>
  );
}

import type { ComponentChildren, JSX } from "preact";
import {
  Chart,
  Curve,
  classColor,
  Line,
  type Point,
  Points,
  Regions,
  Rule,
} from "../../marks/index.ts";
import type { Candidate } from "../work.ts";
import type { Analysis } from "../worker/analysis.ts";
import { type Cloud, paddedRange } from "../worker/cloud.ts";
import { useStrings } from "./context.ts";

interface ScatterProps {
  cloud: Cloud;
  title: string;
  xLabel: string;
  yLabel: string;
  under?: ComponentChildren;
  children?: ComponentChildren;
}

function Scatter({ cloud, under, children, ...chart }: ScatterProps): JSX.Element {
  const { x, y, points, labels, counts } = cloud;
  const most = Math.max(...(counts ?? []));
  const radius =
    counts?.map((count) => 1 + 3.5 * Math.sqrt(count / most)) ?? (points.length > 100 ? 2.5 : 4);
  return (
    <Chart {...chart} x={x} y={y} height={260}>
      {under}
      <Points {...{ points, labels, radius }} opacity={0.7} />
      {children}
    </Chart>
  );
}

function Progress({ points, isMistakes }: { points: Point[]; isMistakes: boolean }): JSX.Element {
  const t = useStrings();
  const values = points.map(([, value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const logY = low > 0 && high > 100 * low;
  return (
    <Chart
      title={t("convergence")}
      x={[0, Math.max(points.at(-1)?.[0] ?? 0, 1)]}
      y={logY ? [low / 2, high * 2] : paddedRange(values)}
      xLabel={t(isMistakes ? "epoch" : "step")}
      yLabel={t(isMistakes ? "statistic.mistakes" : "meanLoss")}
      height={260}
      logY={logY}
    >
      <Curve points={points} color="loss" dots={points.length < 30} />
    </Chart>
  );
}

const SHAPES = ["▲", "●", "■"];

export function Plots({
  analysis,
  candidate,
  target,
}: {
  analysis: Analysis;
  candidate: Candidate;
  target: string;
}): JSX.Element {
  const t = useStrings();
  const { curve, agreement, residuals, boundary, calibration } = analysis.pictures;
  const [first, second] = candidate.features;
  const bins = calibration?.flatMap(({ meanKey, mean }): Point[] =>
    meanKey === null || mean === null ? [] : [[meanKey, mean]],
  );
  return (
    <div class="plots">
      {curve && (
        <Scatter cloud={curve.cloud} title={t("fitPlot")} xLabel={first} yLabel={target}>
          <Curve points={curve.line} />
        </Scatter>
      )}
      {agreement && (
        <Scatter cloud={agreement} title={t("fitPlot")} xLabel={t("predicted")} yLabel={target}>
          <Line coefficients={[0, 1]} />
        </Scatter>
      )}
      {residuals && (
        <Scatter
          cloud={residuals}
          title={t("residualPlot")}
          xLabel={t("predicted")}
          yLabel={t("residual")}
        >
          <Rule y={0} color="model" width={2} />
        </Scatter>
      )}
      {boundary && (
        <div>
          <Scatter
            cloud={boundary.cloud}
            title={t("boundaryPlot")}
            xLabel={first}
            yLabel={second}
            under={<Regions of={boundary.grid} />}
          />
          <p class="actions">
            {analysis.classes?.map((label, k) => (
              <span key={k} class={`c-${classColor(k)}`}>{`${SHAPES[k]} ${label}`}</span>
            ))}
          </p>
        </div>
      )}
      {bins && (
        <Chart
          title={t("calibrationPlot")}
          x={[-0.03, 1.03]}
          y={[-0.03, 1.03]}
          xLabel={t("predictedChance")}
          yLabel={t("observedShare")}
          height={260}
        >
          <Line coefficients={[0, 1]} color="best" width={1} dashed />
          <Curve points={bins} dots />
        </Chart>
      )}
      {analysis.progress && (
        <Progress points={analysis.progress} isMistakes={candidate.model.kind === "perceptron"} />
      )}
    </div>
  );
}

import type { ComponentChildren, JSX } from "preact";
import type { Bin } from "../../kit/index.ts";
import { Chart, Curve, Line, type Point, Points, Regions, Rule } from "../../marks/index.ts";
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
  // A diverging SGD run can record an infinite loss, which no log axis holds.
  const logY = low > 0 && high > 100 * low && high < 1e200;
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

/** A dot's area shows how many rows its bin holds. */
function Calibration({ bins }: { bins: Bin[] }): JSX.Element {
  const t = useStrings();
  const filled = bins.filter(({ size }) => size > 0);
  const points = filled.map(({ meanKey, mean }): Point => [meanKey ?? 0, mean ?? 0]);
  const most = Math.max(...filled.map(({ size }) => size));
  return (
    <Chart
      title={t("calibrationPlot")}
      x={[-0.05, 1.05]}
      y={[-0.05, 1.05]}
      xLabel={t("predictedChance")}
      yLabel={t("observedShare")}
      height={260}
    >
      <Line coefficients={[0, 1]} color="best" width={1} dashed />
      <Curve points={points} width={1} opacity={0.4} />
      <Points
        points={points}
        color="model"
        radius={filled.map(({ size }) => 1.5 + 8 * Math.sqrt(size / most))}
      />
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
  const key = analysis.classes?.map((label, k) => `${SHAPES[k]}\u00a0${label}`) ?? [];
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
        <Scatter
          cloud={boundary.cloud}
          title={[t("boundaryPlot"), ...key].join(" ")}
          xLabel={first}
          yLabel={second}
          under={<Regions of={boundary.grid} />}
        />
      )}
      {calibration && <Calibration bins={calibration} />}
      {analysis.progress && (
        <Progress points={analysis.progress} isMistakes={candidate.model.kind === "perceptron"} />
      )}
    </div>
  );
}

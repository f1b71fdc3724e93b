import type { JSX } from "preact";
import {
  Chart,
  Curve,
  classColor,
  Label,
  Line,
  type Point,
  type Range,
  Regions,
} from "../../marks/index.ts";
import type { Analysis } from "../results.ts";
import { paddedRange } from "../worker/cloud.ts";
import { useOverview, useStrings } from "./context.ts";
import { Courses, outcomeName, ticksOf } from "./effect-plots.tsx";
import { Scatter } from "./scatter.tsx";

const SHAPES = ["▲", "●", "■"];
const HEIGHT = 270;

/** The data with the model through them. */
export function FitPicture({ analysis }: { analysis: Analysis }): JSX.Element | null {
  const t = useStrings();
  const overview = useOverview();
  const { picture, classes, outline } = analysis;
  if (!picture) return null;
  const { cloud } = picture;
  const common = { cloud, title: t("fitPlot"), height: HEIGHT };
  const outcome = outcomeName(analysis, t);
  if (picture.kind === "curves") {
    const { column, levels } = picture.effect;
    const x: Range = levels ? [-0.5, levels.length - 0.5] : cloud.x;
    const xTicks = ticksOf(column, x, overview, levels);
    return (
      <Scatter {...common} {...{ x, xTicks }} xLabel={column} yLabel={outcome}>
        <Courses effect={picture.effect} />
      </Scatter>
    );
  }
  if (picture.kind === "regions") {
    const [across, up] = picture.columns;
    const key = classes?.map((label, k) => `${SHAPES[k]}\u00a0${label}`) ?? [];
    return (
      <Scatter
        {...common}
        title={[t("boundaryPlot"), ...key].join(" ")}
        xLabel={across}
        yLabel={up}
        xTicks={ticksOf(across, cloud.x, overview)}
        under={<Regions of={picture.grid} />}
      />
    );
  }
  if (picture.kind === "scores") {
    const middle = (cloud.x[0] + cloud.x[1]) / 2;
    return (
      <Scatter {...common} yTicks={[]} y={[-0.45, 1.6]} height={180} xLabel={outcome}>
        {classes?.map((label, k) => (
          <Label
            key={k}
            at={[middle, k + 0.3]}
            text={String(label)}
            color={classColor(k)}
            gap={2}
          />
        ))}
      </Scatter>
    );
  }
  return (
    <Scatter {...common} xLabel={t("fitted")} yLabel={outline.response.name}>
      <Line coefficients={[0, 1]} />
    </Scatter>
  );
}

export function Convergence(props: { points: Point[]; isMistakes: boolean }): JSX.Element {
  const t = useStrings();
  const { isMistakes } = props;
  const points = props.points.filter(([, value]) => Number.isFinite(value));
  const values = points.map(([, value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const logY = low > 0 && high > 100 * low && high < 1e200;
  return (
    <Chart
      title={t("convergence")}
      x={[0, Math.max(points.at(-1)?.[0] ?? 0, 1)]}
      y={logY ? [low / 2, high * 2] : paddedRange(values)}
      xLabel={t(isMistakes ? "epoch" : "step")}
      yLabel={t(isMistakes ? "statistic.mistakes" : "meanLoss")}
      height={HEIGHT}
      logY={logY}
    >
      <Curve points={points} color="loss" dots={points.length < 30} />
    </Chart>
  );
}

import type { JSX } from "preact";
import { around, type Bin, useT } from "../../../kit/index.ts";
import {
  Band,
  Bars,
  Chart,
  type Color,
  Curve,
  Label,
  type Point,
  percent,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import type { Fitted, Forecasts } from "./rivals.ts";

export const HEIGHT = 290;

interface ForecastProps {
  of: Forecasts;
  budget: number;
  counts: Range;
}

/** Both predictive distributions, on their sides so that they share the data's vertical axis. */
export function ForecastPanel({ of, budget, counts }: ForecastProps): JSX.Element {
  const t = useT();
  const { bars, bell, negative, negativeMass, means } = of;
  const peak = Math.max(...bars.map(([probability]) => probability));
  const tint: Point[] = [[0, counts[0]], ...negative, [0, 0]];
  // A Poisson peak falls as the square root of its mean. Only a mean near zero needs more room.
  const widest = Math.min(Math.max(0.4 * Math.sqrt(32 / counts[1]), 1.05 * peak), 1);
  return (
    <Chart
      title={t("forecast", { budget })}
      x={[0, widest]}
      y={counts}
      xLabel={t("probability")}
      yLabel={t("visits")}
      height={HEIGHT}
    >
      <Band y={[counts[0], 0]} />
      <Curve points={tint} color="rival" fill={0.45} width={0} closed />
      <Bars points={bars} thickness={0.7 * of.stride} horizontal />
      <Curve points={bell} color="rival" />
      <Label
        at={[peak, means.poisson + counts[1] / 10]}
        text={t("poisson")}
        side="right"
        color="model"
      />
      <Label
        at={[widest, 0.67 * counts[0]]}
        text={t("belowZero", { share: negativeMass < 1e-3 ? "< 0.1%" : percent(negativeMass) })}
        side="left"
        color="rival"
      />
    </Chart>
  );
}

/** Each bin's mean residual, moved by so many standard errors. */
function shifted(bins: Bin[], errors: number): Point[] {
  return bins.map(({ from, to, size, mean, variance }) => [
    (from + to) / 2,
    (mean ?? 0) + errors * Math.sqrt((variance ?? 0) / size),
  ]);
}

function Misses({ bins, color }: { bins: Bin[]; color: Color }): JSX.Element {
  return (
    <g>
      <Segments
        from={shifted(bins, -2)}
        to={shifted(bins, 2)}
        color={color}
        width={5}
        opacity={0.25}
      />
      <Curve points={shifted(bins, 0)} color={color} width={1.5} dots />
    </g>
  );
}

/** The mean residual in each band of budgets, give or take two standard errors. */
export function MissPanel({ fits, isOwn }: { fits: Fitted; isOwn: boolean }): JSX.Element {
  const t = useT();
  const { misses, budgets } = fits;
  const bins = [...misses.line, ...misses.poisson];
  const ends = [...shifted(bins, -2), ...shifted(bins, 2)].map(([, end]) => end);
  return (
    <Chart
      title={t("misses")}
      x={budgets}
      y={isOwn ? around([Math.min(...ends), Math.max(...ends)]) : [-3.5, 5]}
      xLabel={isOwn ? "x" : t("budget")}
      yLabel={t("residual")}
      height={130}
    >
      <Rule y={0} />
      <Misses bins={misses.line} color="rival" />
      <Misses bins={misses.poisson} color="model" />
      {!isOwn && (
        <g>
          <Label at={[1.25, -2.8]} text={t("lineHigh")} side="centre" color="rival" />
          <Label at={[2.2, 3.4]} text={t("lineLow")} side="left" color="rival" />
          <Label at={[1.25, 0.7]} text={t("poisson")} color="model" />
        </g>
      )}
    </Chart>
  );
}

import type { JSX } from "preact";
import { type Bin, useT } from "../../../kit/index.ts";
import {
  Band,
  Bars,
  Chart,
  type Color,
  Curve,
  Label,
  type Point,
  percent,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { BUDGETS, COUNTS, type Fitted, type Forecasts } from "./rivals.ts";

export const HEIGHT = 240;

/** Both predictive distributions, on their sides so that they share the data's vertical axis. */
export function ForecastPanel({ of, budget }: { of: Forecasts; budget: number }): JSX.Element {
  const t = useT();
  const { bars, bell, negative, negativeMass, means } = of;
  const peak = Math.max(...bars.map(([probability]) => probability));
  const tint: Point[] = [[0, COUNTS[0]], ...negative, [0, 0]];
  return (
    <Chart
      title={t("forecast", { budget })}
      x={[0, 0.4]}
      y={COUNTS}
      xTicks={[0, 0.2, 0.4]}
      xLabel={t("probability")}
      yLabel={t("visits")}
      height={HEIGHT}
    >
      <Band y={[COUNTS[0], 0]} />
      <Curve points={tint} color="rival" fill={0.45} width={0} closed />
      <Bars points={bars} horizontal />
      <Curve points={bell} color="rival" />
      <Label at={[peak, means.poisson + 3]} text={t("poisson")} side="right" color="model" />
      <Label
        at={[0.4, -6]}
        text={t("belowZero", { share: negativeMass < 1e-3 ? "< 0.1%" : percent(negativeMass) })}
        side="left"
        color="rival"
      />
    </Chart>
  );
}

function Misses({ bins, color }: { bins: Bin[]; color: Color }): JSX.Element {
  const shifted = (errors: number): Point[] =>
    bins.map(({ from, to, size, mean, variance }) => {
      const standardError = Math.sqrt((variance ?? 0) / Math.max(size, 1));
      return [(from + to) / 2, (mean ?? 0) + errors * standardError];
    });
  return (
    <g>
      <Segments from={shifted(-2)} to={shifted(2)} color={color} width={5} opacity={0.25} />
      <Curve points={shifted(0)} color={color} width={1.5} dots />
    </g>
  );
}

/** The mean residual in each band of budgets, give or take two standard errors. */
export function MissPanel({ misses }: Pick<Fitted, "misses">): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("misses")}
      x={BUDGETS}
      y={[-3.5, 5]}
      xLabel={t("budget")}
      yLabel={t("residual")}
      height={HEIGHT}
    >
      <Rule y={0} />
      <Misses bins={misses.line} color="rival" />
      <Misses bins={misses.poisson} color="model" />
      <Label at={[1.25, -2.8]} text={t("lineHigh")} side="centre" color="rival" />
      <Label at={[2.2, 3.4]} text={t("lineLow")} side="left" color="rival" />
      <Label at={[1.25, 0.7]} text={t("poisson")} color="model" />
    </Chart>
  );
}

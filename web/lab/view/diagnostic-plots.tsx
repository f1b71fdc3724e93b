import type { JSX } from "preact";
import { Action } from "../../kit/index.ts";
import { Curve, Label, Line, linspace, type Point, type Range, Rule } from "../../marks/index.ts";
import type { Diagnostics } from "../results.ts";
import { withRowLeftOut } from "../work.ts";
import type { Cloud } from "../worker/cloud.ts";
import { useIsReport, useLab, useStrings } from "./context.ts";
import { Grid } from "./grid.tsx";
import { rowName, Scatter, usePointing } from "./scatter.tsx";

/** Cook's distance is r² h / (p (1 − h)), for a standardized residual r and a leverage h. */
function CookContours({ rank, x }: { rank: number; x: Range }): JSX.Element {
  const leverages = linspace([x[1] / 200, Math.min(x[1], 0.999)], 60);
  const contour = (distance: number, sign: number): Point[] =>
    leverages.map((h) => [h, sign * Math.sqrt((distance * rank * (1 - h)) / h)]);
  const curves = [0.5, 1].flatMap((distance) =>
    [1, -1].map((sign) => (
      <Curve
        key={sign * distance}
        points={contour(distance, sign)}
        label={`D = ${distance}`}
        side={sign > 0 ? "above" : "below"}
        labelAt={distance === 1 ? 0.9 : 0.5}
        color="loss"
        width={1}
        dashed
      />
    )),
  );
  return <>{curves}</>;
}

const NUMBERED = 3;

function InfluentialRows({ influential }: Diagnostics): JSX.Element {
  const t = useStrings();
  const { setPlan } = useLab();
  const { row: pointed, point } = usePointing();
  const isReport = useIsReport();
  const heading = (row: number, name: string): JSX.Element => (
    <span onPointerEnter={() => point(row)} onPointerLeave={() => point(undefined)}>
      {rowName(row, name, t)}
    </span>
  );
  const leaveOut = (row: number): JSX.Element => (
    <Action
      label={t("leaveOutRow", { row: String(row + 1) })}
      onPress={() => setPlan((plan) => withRowLeftOut(plan, row, true))}
    />
  );
  return (
    <Grid
      name={t("influentialRows")}
      head={[t("influentialRows"), t("leverage"), t("studentized"), t("cook"), ""]}
      rows={influential.map(({ row, name, leverage, studentized, cook }) => [
        ...[heading(row, name), leverage, studentized, cook],
        isReport ? "" : leaveOut(row),
      ])}
      marks={influential.map(({ row }) => (row === pointed ? "pointed" : undefined))}
    />
  );
}

export function DiagnosticPlots(props: { of: Diagnostics; isGlm: boolean }): JSX.Element {
  const t = useStrings();
  const { residuals, trend, quantiles, spread, spreadTrend = [], leverage, rank } = props.of;
  const { influential } = props.of;
  const numbers = ({ rows, points }: Cloud): JSX.Element[] =>
    influential.slice(0, NUMBERED).flatMap(({ row }) => {
      const at = points[rows.indexOf(row)];
      return at ? <Label key={row} at={at} text={String(row + 1)} side="left" size={11} /> : [];
    });
  const plot = (name: string, cloud: Cloud, [x, y]: string[], marks: JSX.Element, from0 = {}) => (
    <figure>
      <Scatter cloud={cloud} title={t(`plot.${name}`)} xLabel={t(x)} yLabel={t(y)} {...from0}>
        {marks}
        {numbers(cloud)}
      </Scatter>
      <figcaption>
        {t(`reading.${name}${props.isGlm && ["qq", "spread"].includes(name) ? "-glm" : ""}`)}
      </figcaption>
    </figure>
  );
  const residual = props.isGlm ? "devianceResidual" : "residual";
  const level = (
    <>
      <Rule y={0} />
      <Curve points={trend} />
    </>
  );
  const diagonal = leverage ? <Line coefficients={[0, 1]} width={1.5} /> : <g />;
  const reach: Range = [0, leverage?.x[1] ?? 1];
  return (
    <>
      <p class="aside screen-only">
        {t("aboutPointing")} {residuals.isThinned && t("thinned")}
      </p>
      <div class="plots">
        {plot("residuals", residuals, ["fitted", residual], level)}
        {plot("qq", quantiles, ["quantile", leverage ? "standardResidual" : residual], diagonal)}
        {spread &&
          plot("spread", spread, ["fitted", "rootResidual"], <Curve points={spreadTrend} />)}
        {leverage &&
          plot(
            "leverage",
            leverage,
            ["leverage", "standardResidual"],
            <CookContours rank={rank} x={reach} />,
            { x: reach },
          )}
      </div>
      {influential.length > 0 && <InfluentialRows {...props.of} />}
    </>
  );
}

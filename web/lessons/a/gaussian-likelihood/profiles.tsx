import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Handle,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import type { SigmaProfile } from "./likelihood.ts";

export const HEIGHT = 344;
/** Two charts of this height, with their titles and axes, stand beside one of full height. */
export const HALF_HEIGHT = 138;

interface Profile {
  x: Range;
  y: Range;
  /** The reader's value of the parameter, and l there. */
  at: Point;
  onMove: (value: number) => void;
}

interface InterceptProps extends Profile {
  curve: Point[];
  /** The same curve for other widths of the bells. */
  others: { sigma: number; curve: Point[] }[];
  best: number;
}

export function InterceptChart({
  at,
  x,
  y,
  curve,
  others,
  best,
  onMove,
}: InterceptProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("byIntercept")}
      x={x}
      y={y}
      xTicks={[0, 1, 2]}
      xLabel={t("intercept")}
      yLabel={t("logLikelihood")}
      height={HALF_HEIGHT}
    >
      <Rule x={best} color="best" label={t("leastSquares")} labelAt={1} dashed />
      <Solution>
        {others.map(({ sigma, curve }) => (
          <Curve
            key={sigma}
            points={curve}
            color="muted"
            width={1}
            label={`σ = ${sigma}`}
            labelAt={0}
            side="above"
          />
        ))}
        <Curve points={curve} color="loss" width={2.5} />
      </Solution>
      <Handle at={at} axis="x" name={t("intercept")} onMove={([value]) => onMove(value)} />
    </Chart>
  );
}

interface SigmaProps extends Profile {
  of: SigmaProfile;
  ticks: number[];
  height: number;
}

export function SigmaChart({ at, of, x, y, ticks, height, onMove }: SigmaProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("bySigma")}
      x={x}
      y={y}
      xTicks={ticks}
      xLabel={t("width")}
      yLabel="ℓ"
      height={height}
      logX
    >
      {of.peak && <Rule x={of.likeliest} color="best" label="√(RSS/n)" labelAt={1} dashed />}
      <Solution>
        <Curve points={of.curve} color="loss" width={2.5} />
      </Solution>
      {of.peak && <Points points={[of.peak]} color="best" radius={4} />}
      <Handle at={at} axis="x" name={t("width")} onMove={([value]) => onMove(value)} />
    </Chart>
  );
}

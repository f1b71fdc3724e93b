import type { JSX } from "preact";
import { type Run, type Step, useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  clamp,
  format,
  Label,
  linspace,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";
import { MOST_STEPS, type Stride } from "./newton-run.ts";

export const HEIGHT = 240;

const CHANGES: Range = [-1.7, 1.3];
/** A trial whose loss is off the chart waits at the top. */
const IN_VIEW: Range = [-1.35, 1.22];
const SHARE_TICKS = [0, [0.25, "¼"], [0.5, "½"], 1] as const;

function sideOf([share, change]: Point): "right" | "above" | "below" {
  if (share < 0.5) return "right";
  return change > 0 ? "below" : "above";
}

/** The loss along one Newton step, beside the parabola that the step trusted. */
export function StridePanel({ stride }: { stride: Stride }): JSX.Element {
  const t = useT();
  const { number, profile, value, trials } = stride;
  const parabola = linspace([0, 1.3], 27).map((part): Point => [part, part * part - 2 * part]);
  const places = trials.map(({ at }): Point => [at[0], clamp(at[1], IN_VIEW)]);
  const taken = places.at(-1);
  const isHalved = trials.length > 1;
  return (
    <Chart
      title={t(taken ? "stride" : "tinyStride", { n: number })}
      x={[0, 1.3]}
      y={CHANGES}
      xTicks={SHARE_TICKS}
      yTicks={[[0, format(value)]]}
      xLabel={t("part")}
      yLabel={t("loss")}
      height={HEIGHT}
    >
      <Band y={[0, CHANGES[1]]} opacity={0.08} />
      <Label at={[1.3, 0.5]} text={t("worse")} side="left" gap={2} color="muted" />
      <Curve points={parabola} color="rival" width={1.5} dashed />
      <Label at={[0, -1.55]} text={t("parabola")} side="right" color="rival" />
      <Curve points={profile} color="loss" width={2.5} />
      <Points points={places.slice(0, -1)} shape="cross" radius={5} />
      {isHalved && (
        <Label
          at={places[0]}
          text={t("rejected", { value: trials[0].value })}
          side="below"
          gap={9}
        />
      )}
      {taken && (
        <g>
          <Points points={[taken]} color="model" />
          <Label
            at={taken}
            text={t("taken", { value: trials[trials.length - 1].value })}
            side={sideOf(taken)}
            gap={10}
            color="model"
          />
        </g>
      )}
    </Chart>
  );
}

const FLOOR = 1e-16;

interface TraceProps {
  runs: { family: BasicFamily; run: Run }[];
  family: BasicFamily;
  now: Step;
  halving: boolean;
}

function pointOf({ step, gradientNorm }: Step): Point {
  return [step, clamp(gradientNorm, [FLOOR, 1e300])];
}

/** The three runs. Without halving the short ones crowd together, so only the chosen one is named. */
export function TracePanel({ runs, family, now, halving }: TraceProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("traces")}
      x={halving ? [0, 9] : [0, MOST_STEPS]}
      y={halving ? [FLOOR, 1e3] : [FLOOR, 1e18]}
      xLabel={t("step")}
      yLabel="‖∇J‖"
      height={HEIGHT}
      logY
    >
      {runs.map(({ family: own, run }) => (
        <Curve
          key={own}
          points={run.trace.map(pointOf)}
          color={own === family ? "model" : "muted"}
          width={own === family ? 2 : 1}
          dots={halving || own === family}
          label={halving || own === family ? t(`name.${own}`) : undefined}
          labelAt={own === "poisson" ? 0.4 : 1}
          side="right"
        />
      ))}
      <Points points={[pointOf(now)]} color="model" radius={7} hollow />
    </Chart>
  );
}

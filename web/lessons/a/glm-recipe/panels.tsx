import type { JSX } from "preact";
import { type Run, type Step, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Label,
  linspace,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";
import { MOST_STEPS, type Stride } from "./newton-run.ts";

export const HEIGHT = 240;

const CHANGES: Range = [-1.7, 1.3];
const SHARE_TICKS = [0, [0.25, "¼"], [0.5, "½"], 1] as const;

/** The loss along one Newton step, beside the parabola that the step trusted. */
export function StridePanel({ stride }: { stride: Stride }): JSX.Element {
  const t = useT();
  const { number, share, profile } = stride;
  const parabola = linspace([0, 1.3], 27).map((part): Point => [part, part * part - 2 * part]);
  const refused = [1, 1 / 2, 1 / 4, 1 / 8].filter((part) => part > share);
  return (
    <Chart
      title={t(profile.length > 0 ? "stride" : "tinyStride", { n: number })}
      x={[0, 1.3]}
      y={CHANGES}
      xTicks={SHARE_TICKS}
      yTicks={[-1, 0, 1]}
      xLabel={t("part")}
      yLabel={t("change")}
      height={HEIGHT}
    >
      <Rule y={0} />
      <Curve
        points={profile}
        color="loss"
        width={2.5}
        label="J"
        labelAt={1}
        side={profile.some(([, change]) => change > 0) ? "right" : "above"}
      />
      <Curve points={parabola} color="rival" dashed />
      <Label at={[0.65, -1]} text={t("parabola")} side="below" color="rival" />
      <Points points={refused.map((part): Point => [part, 0])} shape="cross" color="muted" />
      {refused.length > 0 && <Label at={[1, 0]} text={t("rejected")} color="muted" gap={10} />}
      <Rule x={share} color="model" width={1.5} label={t("taken")} labelAt={0.03} />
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

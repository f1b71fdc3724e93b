import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  clamp,
  Ellipse,
  format,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { type Descent, EPOCHS, EXAMPLES, type houses, type Schedule } from "./runs.ts";

export const FIRST_STEPS: Range = [0.001, 0.15];
export const LAST_STEPS: Range = [1e-5, 0.15];
const HEIGHT = 290;
const WINDOW: Range = [-25, 25];
/** An iterate beyond this waits here, hollow. */
const RIM: Range = [-23.5, 23.5];

interface ScheduleProps {
  schedule: Schedule;
  run: Descent;
  presets: Record<string, Descent>;
  epoch: number;
  onChange: (schedule: Schedule) => void;
}

export function SchedulePanel(props: ScheduleProps): JSX.Element {
  const { schedule, run, presets, epoch, onChange } = props;
  const t = useT();
  const { first, last } = schedule;
  const curve = run.stepSizes;
  // The first knob lifts the whole curve, and the last one bends it.
  const lift = ([, to]: Point): void => {
    const lifted = clamp(to, FIRST_STEPS);
    onChange({ first: lifted, last: lifted * (last / first) });
  };
  return (
    <Chart
      title={t("schedule")}
      x={[-9, EPOCHS + 9]}
      y={[5e-6, 0.5]}
      yTicks={[1e-5, 1e-4, [1e-3, "10⁻³"], 0.01, 0.1]}
      xTicks={[0, 50, 100]}
      xLabel={t("epoch")}
      yLabel={t("alpha")}
      height={HEIGHT}
      logY
    >
      <Curve points={presets.small.stepSizes} color="rival" width={1.2} />
      <Curve points={presets.decayed.stepSizes} color="muted" width={1} dashed />
      <Label at={presets.small.stepSizes[80]} text={t("small")} color="rival" />
      <Label
        at={presets.decayed.stepSizes[75]}
        text={t("decayed")}
        color="muted"
        side="below"
        gap={14}
      />
      <Curve points={curve} width={2.5} />
      <Points points={[curve[epoch]]} color="model" radius={4} />
      <Handle at={[0, first]} axis="y" name={t("first")} label={format(first)} onMove={lift} />
      <Handle
        at={[EPOCHS, last]}
        axis="y"
        name={t("last")}
        label={t("bend")}
        onMove={([, to]) => onChange({ first, last: Math.min(to, first) })}
      />
    </Chart>
  );
}

interface CloudProps {
  data: ReturnType<typeof houses>;
  run: Descent;
  epoch: number;
}

/** The later half of the run so far, close up. */
export function CloudPanel({ data, run, epoch }: CloudProps): JSX.Element {
  const t = useT();
  const { best, valley, samplingError } = data;
  const now = epoch * EXAMPLES;
  const cloud = run.trace
    .filter(({ step }) => step >= now / 2 && step <= now)
    .map(
      ({ coefficients }): Point => [
        coefficients[1] - best.coefficients[1],
        coefficients[2] - best.coefficients[2],
      ],
    );
  const latest = cloud[cloud.length - 1];
  const edge: Point = [clamp(latest[0], RIM), clamp(latest[1], RIM)];
  const isOutside = edge[0] !== latest[0] || edge[1] !== latest[1];
  return (
    <Chart
      title={t("cloud", { from: epoch / 2, to: epoch })}
      x={WINDOW}
      y={WINDOW}
      xLabel={t("areaError")}
      yLabel={t("bedroomError")}
      height={HEIGHT}
      equal
    >
      <Ellipse
        centre={[0, 0]}
        axes={valley.vectors}
        radii={valley.values.map((curvature) => Math.sqrt((2 * samplingError) / curvature))}
        color="best"
        width={1.3}
        fill={0.1}
      />
      <Points points={cloud} color="model" radius={2.2} opacity={0.55} />
      <Curve points={cloud.slice(-5)} width={1} />
      <Points points={[edge]} color="model" radius={5} hollow={isOutside} />
      <Points points={[[0, 0]]} shape="cross" color="best" radius={5} />
      {isOutside && <Label at={edge} text={t("outside")} color="model" side="right" gap={12} />}
    </Chart>
  );
}

interface LossProps {
  run: Descent;
  presets: Record<string, Descent>;
  samplingError: number;
  epoch: number;
}

const GAPS: Range = [0.01, 2e5];

export function LossPanel({ run, presets, samplingError, epoch }: LossProps): JSX.Element {
  const t = useT();
  const { large, small } = presets;
  return (
    <Chart
      title={t("loss")}
      x={[0, EPOCHS]}
      y={GAPS}
      yTicks={[0.01, 1, 100, [1e4, "10⁴"]]}
      xTicks={[0, 50, 100]}
      xLabel={t("epoch")}
      yLabel="J − J*"
      height={HEIGHT}
      logY
    >
      <Band y={[GAPS[0], samplingError]} color="best" opacity={0.08} />
      <Rule y={samplingError} color="best" />
      <Curve points={large.gaps} color="muted" width={1} opacity={0.6} />
      <Curve points={small.gaps} color="rival" width={1.2} />
      <Curve points={run.gaps.slice(0, epoch + 1)} width={1.8} />
      <Points points={[run.gaps[epoch]]} color="model" radius={4} />
      <Label at={small.gaps[2]} text={t("small")} color="rival" side="right" />
      <Label at={[EPOCHS, 8 * large.floor]} text={t("large")} color="muted" side="left" />
      <Label at={[0, 0.018]} text={t("sampling")} color="best" side="right" />
    </Chart>
  );
}

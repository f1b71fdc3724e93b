import type { JSX } from "preact";
import { Given, Harmless, useT, Yours } from "../../../kit/index.ts";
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
  Segments,
} from "../../../marks/index.ts";
import { type Descent, EPOCHS, type houses, type Schedule } from "./runs.ts";

export const FIRST_STEPS: Range = [0.001, 0.15];
export const LAST_STEPS: Range = [1e-5, 0.15];
/** The schedule stands under the loss, on the same axis, with room for its knobs. */
const TIME = { x: [-4, EPOCHS + 4] as Range, xTicks: [0, 25, 50, 75, 100] };

interface ScheduleProps {
  schedule: Schedule;
  run: Descent;
  epoch: number;
  onChange: (schedule: Schedule) => void;
}

export function SchedulePanel(props: ScheduleProps): JSX.Element {
  const { schedule, run, epoch, onChange } = props;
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
      {...TIME}
      y={[3e-6, 1]}
      yTicks={[1e-5, [1e-3, "10⁻³"], 0.1]}
      xLabel={t("epoch")}
      yLabel={t("alpha")}
      height={105}
      logY
    >
      <Given>
        <Curve points={curve} width={2.5} />
        <Points points={[curve[epoch]]} color="model" radius={4} />
        <Handle
          at={[0, first]}
          axis="y"
          name={t("first")}
          label={format(first)}
          side="below"
          onMove={lift}
        />
        <Handle
          at={[EPOCHS, last]}
          axis="y"
          name={t("last")}
          label={format(last, 2)}
          side={last > 1e-3 ? "below" : "above"}
          onMove={([, to]) => onChange({ first, last: Math.min(to, first) })}
        />
      </Given>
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
  const { best, valley, samplingError, count, zoom, source } = data;
  const window: Range = [-25 * zoom, 25 * zoom];
  // An iterate beyond this waits here, hollow.
  const rim: Range = [-23.5 * zoom, 23.5 * zoom];
  const now = epoch * count;
  const cloud = run.trace
    .filter(({ step }) => step >= now / 2 && step <= now)
    .map(
      ({ coefficients }): Point => [
        coefficients[1] - best.coefficients[1],
        coefficients[2] - best.coefficients[2],
      ],
    );
  const latest = cloud[cloud.length - 1];
  const edge: Point = [clamp(latest[0], rim), clamp(latest[1], rim)];
  const isOutside = edge[0] !== latest[0] || edge[1] !== latest[1];
  return (
    <Chart
      title={t("cloud", { from: epoch / 2, to: epoch })}
      x={window}
      y={window}
      xLabel={t(source.isOwn ? "firstError" : "areaError")}
      yLabel={t(source.isOwn ? "secondError" : "bedroomError")}
      height={345}
      equal
    >
      <Ellipse
        centre={[0, 0]}
        axes={valley.vectors}
        radii={valley.values.map((curvature) =>
          Math.sqrt((2 * samplingError) / Math.max(curvature, 1e-6)),
        )}
        color="best"
        width={1.3}
        fill={0.1}
      />
      <Points points={cloud} color="model" radius={2.6} opacity={0.5} />
      <Points points={[edge]} color="model" radius={5} hollow={isOutside} />
      <Points points={[[0, 0]]} shape="cross" color="best" radius={5} />
      <Label at={[0, window[0]]} text={t("zone")} color="best" />
      {isOutside && <Label at={edge} text={t("outside")} color="model" side="right" gap={12} />}
    </Chart>
  );
}

interface LossProps {
  run: Descent;
  /** A fixed step for comparison. */
  rival: { name: string; run: Descent };
  data: ReturnType<typeof houses>;
  epoch: number;
}

export function LossPanel({ run, rival, data, epoch }: LossProps): JSX.Element {
  const t = useT();
  const { source, samplingError, zoom } = data;
  const [bottom, top] = [0.01 * zoom ** 2, Math.max(2e5 * zoom ** 2, 2 * run.gaps[0][1])];
  const floorFrom: Point = [EPOCHS / 2, run.floor];
  const floorTo: Point = [EPOCHS, run.floor];
  return (
    <Chart
      title={t("loss")}
      {...TIME}
      y={[bottom, top]}
      yTicks={source.isOwn ? undefined : [0.01, 1, 100, [1e4, "10⁴"]]}
      yLabel="J − J*"
      height={190}
      logY
    >
      <Band y={[bottom, samplingError]} color="best" opacity={0.08} />
      <Curve points={rival.run.gaps} color="rival" width={1} opacity={0.6} />
      <Yours of="sgd-epoch" />
      <Curve points={run.gaps.slice(0, epoch + 1)} width={1.5} />
      <Points points={[run.gaps[epoch]]} color="model" radius={4} />
      <Segments from={[floorFrom]} to={[floorTo]} width={3} />
      <Harmless>
        <Label
          at={[EPOCHS, 12 * Math.max(run.floor, rival.run.floor)]}
          text={t("floor", { floor: run.floor })}
          side="left"
          gap={0}
          color="loss"
        />
      </Harmless>
      <Label at={[3, top / 4]} text={t(rival.name)} color="rival" side="right" />
      <Label at={[TIME.x[0], 3 * bottom]} text={t("sampling")} color="best" side="right" />
    </Chart>
  );
}

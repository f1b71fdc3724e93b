import type { ComponentChildren, JSX } from "preact";
import { type Edits, type Plane, type PointSet, type Surface, useT } from "../../../kit/index.ts";
import { Chart, Contours, Curve, Label, type Point, Points } from "../../../marks/index.ts";
import type { Checkpoint } from "../../shared/long-descent.ts";
import { PointEditor } from "../../shared/point-editor.tsx";

const HEIGHTS = [0.003, 0.012, 0.03, 0.06, 0.11, 0.19, 0.3];
/** Below this, J - J* is rounding. */
const FLOOR = 1e-14;

export interface Paths {
  newton: readonly Checkpoint[];
  descent: readonly Checkpoint[];
}

interface ValleyProps extends Paths {
  title: string;
  xLabel: string;
  plane: Plane;
  surface: Surface;
  least: number;
  /** What theta1 is multiplied by, to place it on this chart. */
  times: number;
  children?: ComponentChildren;
}

/** Both optimizers' paths over the contours of the loss. */
export function ValleyPanel(props: ValleyProps): JSX.Element {
  const { title, xLabel, plane, surface, least, times } = props;
  const path = (run: readonly Checkpoint[]): Point[] =>
    run.map(({ coefficients }) => [times * coefficients[1], coefficients[2]]);
  // Contours enclose the high ground. Upside down, they are rings, clear of the lattice's edge.
  const depths = surface.values.map((value) => -value);
  const [newton, descent] = [path(props.newton), path(props.descent)];
  return (
    <Chart {...plane} {...{ title, xLabel }} yLabel="θ₂" height={260}>
      <Contours
        of={surface}
        values={depths}
        levels={HEIGHTS.map((height) => -least - height)}
        color="loss"
        opacity={0.3}
      />
      <Curve points={descent} color="rival" width={1.5} dots />
      <Points points={descent.slice(-1)} color="rival" />
      <Curve points={newton} />
      <Points points={newton} color="model" radius={3.5} />
      {props.children}
    </Chart>
  );
}

interface PointsProps {
  data: PointSet;
  stretch: number;
  onEdit: (edits: Edits) => void;
}

/** The points in their new units, for when the valley would give the solution away. */
export function PointsPanel({ data, stretch, onEdit }: PointsProps): JSX.Element {
  const t = useT();
  const { x, y } = data.plane({ x: [-4.5, 4.5], y: [-4.5, 4.5] });
  const at = data.points.map(([x1, x2]): Point => [stretch * x1, x2]);
  return (
    <Chart title={t("points")} x={[stretch * x[0], stretch * x[1]]} y={y} xLabel="c x₁" yLabel="x₂">
      <Points points={at} labels={data.labels} />
      <PointEditor {...{ data, at, onEdit }} rowAt={([across, up]) => [across / stretch, up]} />
    </Chart>
  );
}

interface RaceProps extends Paths {
  least: number;
  step: number;
}

export function RacePanel({ newton, descent, least, step }: RaceProps): JSX.Element {
  const t = useT();
  const gaps = (run: readonly Checkpoint[]): Point[] =>
    run.slice(1).map((at) => [at.step, Math.max(at.value - least, FLOOR)]);
  const sofar = (run: readonly Checkpoint[]): Point[] => gaps(run).filter(([k]) => k <= step);
  return (
    <Chart
      title={t("race")}
      x={[0.8, 15_000]}
      y={[1e-12, 30]}
      xLabel={t("steps")}
      yLabel="J − J*"
      xTicks={[1, 10, 100, [1e3, "10³"], [1e4, "10⁴"]]}
      yTicks={[1e-12, 1e-6, 1]}
      height={130}
      logX
      logY
    >
      <Curve points={gaps(descent)} color="rival" opacity={0.25} />
      <Label at={[15_000, 3]} text={t("descent")} side="left" color="rival" />
      <Curve points={gaps(newton)} opacity={0.25} label={t("newton")} labelAt={1} side="right" />
      <Curve points={sofar(descent)} color="rival" />
      <Curve points={sofar(newton)} dots />
    </Chart>
  );
}

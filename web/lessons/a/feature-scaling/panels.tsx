import type { JSX } from "preact";
import { useT, Yours } from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { Bowl } from "../../shared/bowl.tsx";
import { type Descent, FINISH } from "./units.ts";

/** The rings stand at the same heights J - J* in every unit, so only their shape changes. */
const [SPACING, RINGS] = [30, 9];
/** Above this curvature, all the rings fit within a few pixels. */
const SLIVER = 3000;

export function Valley({ run, at }: { run: Descent; at: number }): JSX.Element {
  const t = useT();
  const { valley, optimum, trace } = run;
  const path = trace.map(
    ({ coefficients }): Point => [coefficients[1] - optimum[1], coefficients[2] - optimum[2]],
  );
  const isSliver = valley.values[1] > SLIVER;
  return (
    <Chart
      title={t("valley", { kappa: run.conditionNumber })}
      x={[-200, 200]}
      y={[-170, 170]}
      xLabel={t("areaError")}
      yLabel={t("bedroomError")}
      height={320}
      equal
    >
      <Bowl centre={[0, 0]} spectrum={valley} spacing={SPACING} rings={RINGS} />
      {isSliver && <Label at={[0, 110]} text={t("sliver")} color="loss" side="right" />}
      <Curve points={path.slice(0, at + 1)} width={1.3} dots />
      <Points points={[path[at]]} color="model" />

      <Label
        at={path[0]}
        text={t(path[0][0] < -200 ? "farStart" : "start")}
        color="model"
        side="below"
      />
    </Chart>
  );
}

const SMALLEST = 0.01;

/** The typical size of each column. Dragging the bar of area changes its unit. */
export function Columns(props: { sizes: number[]; onSize: (size: number) => void }): JSX.Element {
  const t = useT();
  const [ones, area, bedrooms] = props.sizes;
  const fixed: Point[] = [
    [ones, 2],
    [bedrooms, 1],
  ];
  return (
    <Chart
      title={t("columns")}
      x={[SMALLEST, 1e4]}
      y={[-0.7, 2.6]}
      xTicks={[0.01, 0.1, 1, 10, 100, 1000]}
      yTicks={[]}
      height={84}
      logX
    >
      <Bars points={fixed} baseline={SMALLEST} color="muted" opacity={0.45} horizontal />
      <Bars points={[[area, 0]]} baseline={SMALLEST} opacity={0.55} horizontal />
      <Label at={fixed[0]} text={t("ones")} side="right" />
      <Label at={fixed[1]} text={t("bedrooms", { size: bedrooms })} side="right" />
      <Handle
        at={[area, 0]}
        axis="x"
        name={t("areaSize")}
        label={t("area", { size: area })}
        side={area > 150 ? "left" : "right"}
        onMove={([size]) => props.onSize(size)}
      />
    </Chart>
  );
}

interface RaceProps {
  run: Descent;
  rivals: Record<string, Descent>;
  at: number;
}

export function Race({ run, rivals, at }: RaceProps): JSX.Element {
  const t = useT();
  // Past the finish, a curve needs only the one point that takes it off the chart.
  const visible = ({ progress }: Descent): Point[] =>
    progress.filter((_, i) => i === 0 || progress[i - 1][1] > FINISH / 100);
  const [step, share] = run.progress[Math.max(at - 1, 0)];
  const labelHeights: Record<string, number> = { raw: 1e-6, thousands: 1e-6, standard: 3e-9 };
  return (
    <Chart
      title={t("race", { steps: format(run.stepsNeeded) })}
      x={[1, 1e10]}
      y={[FINISH, 3]}
      yTicks={[1, 1e-5, FINISH]}
      xLabel={t("step")}
      yLabel={t("left")}
      height={172}
      logX
      logY
    >
      <Yours of="standardize" />
      {Object.values(rivals).map((rival, i) => (
        <Curve key={i} points={visible(rival)} color="rival" width={1.3} />
      ))}
      <Curve points={visible(run)} width={2.5} />
      <Rule x={step} color="model" opacity={0.4} />
      {at > 0 && <Points points={[[step, share]]} color="model" radius={4.5} />}
      {Object.entries(rivals).map(([name, { progress }]) => (
        <Label
          key={name}
          at={progress.find((point) => point[1] < labelHeights[name]) ?? progress[0]}
          text={t(name)}
          color="rival"
          side={name === "thousands" ? "right" : "left"}
          size={12}
        />
      ))}
    </Chart>
  );
}

import type { JSX } from "preact";
import { Given, useT, Yours } from "../../../kit/index.ts";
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
import { type Descent, FINISH, type Houses } from "./units.ts";

/** The rings stand at the same heights J - J* in every unit, so only their shape changes. */
const [SPACING, RINGS] = [30, 9];
/** Above this curvature, all the rings fit within a few pixels. */
const SLIVER = 3000;

interface ValleyProps {
  of: Houses;
  run: Descent;
  at: number;
  isStandardized: boolean;
}

export function Valley({ of, run, at, isStandardized }: ValleyProps): JSX.Element {
  const t = useT();
  const columnScale = isStandardized ? 1 : of.secondScale;
  const zoom = of.targetScale / columnScale;
  const { valley, optimum, trace } = run;
  const path = trace.map(
    ({ coefficients }): Point => [coefficients[1] - optimum[1], coefficients[2] - optimum[2]],
  );
  const isSliver = valley.values[1] > SLIVER * columnScale ** 2;
  return (
    <Chart
      title={t("valley", { kappa: run.conditionNumber })}
      x={[-200 * zoom, 200 * zoom]}
      y={[-170 * zoom, 170 * zoom]}
      xLabel={t(of.houses.isOwn ? "firstError" : "areaError")}
      yLabel={t(of.houses.isOwn ? "secondError" : "bedroomError")}
      height={320}
      equal
    >
      <Bowl centre={[0, 0]} spectrum={valley} spacing={SPACING * of.targetScale} rings={RINGS} />
      {isSliver && <Label at={[0, 110 * zoom]} text={t("sliver")} color="loss" side="right" />}
      <Curve points={path.slice(0, at + 1)} width={1.3} dots />
      <Points points={[path[at]]} color="model" />

      <Label
        at={path[0]}
        text={t(Math.abs(path[0][0]) > 200 * zoom ? "farStart" : "start")}
        color="model"
        side="below"
      />
    </Chart>
  );
}

interface ColumnsProps {
  of: Houses;
  sizes: number[];
  onSize: (size: number) => void;
}

/** The typical size of each column. Dragging the bar of area changes its unit. */
export function Columns(props: ColumnsProps): JSX.Element {
  const t = useT();
  const {
    houses: { isOwn },
    secondScale,
  } = props.of;
  const [smallest, largest] = [0.01 * Math.min(secondScale, 1), 1e4 * Math.max(secondScale, 1)];
  const [ones, area, bedrooms] = props.sizes;
  const fixed: Point[] = [
    [ones, 2],
    [bedrooms, 1],
  ];
  return (
    <Chart
      title={t("columns")}
      x={[smallest, largest]}
      y={[-0.7, 2.6]}
      xTicks={isOwn ? undefined : [0.01, 0.1, 1, 10, 100, 1000]}
      yTicks={[]}
      height={84}
      logX
    >
      <Given>
        <Bars points={fixed} baseline={smallest} color="muted" opacity={0.45} horizontal />
        <Bars points={[[area, 0]]} baseline={smallest} opacity={0.55} horizontal />
        <Label at={fixed[0]} text={t("ones")} side="right" />
        <Label
          at={fixed[1]}
          text={t(isOwn ? "second" : "bedrooms", { size: bedrooms })}
          side="right"
        />
        <Handle
          at={[area, 0]}
          axis="x"
          name={t("areaSize")}
          label={t(isOwn ? "first" : "area", { size: area })}
          side={area > largest / 70 ? "left" : "right"}
          onMove={([size]) => props.onSize(size)}
        />
      </Given>
    </Chart>
  );
}

interface RaceProps {
  of: Houses;
  run: Descent;
  rivals: Record<string, Descent>;
  at: number;
}

export function Race({ of, run, rivals, at }: RaceProps): JSX.Element {
  const t = useT();
  // Past the finish, a curve needs only the one point that takes it off the chart.
  const visible = ({ progress }: Descent): Point[] =>
    progress.filter((_, i) => i === 0 || progress[i - 1][1] > FINISH / 100);
  const [step, share] = run.progress[Math.max(at - 1, 0)];
  // On the reader's points two curves may run close, and then each label takes its outer side.
  const isRawLast =
    (rivals.raw.stepsNeeded ?? Infinity) > (rivals.thousands.stepsNeeded ?? Infinity);
  const rightHand = of.houses.isOwn && isRawLast ? "raw" : "thousands";
  const labelHeights: Record<string, number> = { raw: 1e-4, thousands: 1e-7, standard: 3e-9 };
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
          text={
            of.houses.isOwn && name === "thousands"
              ? t("divided", { unit: 1000 * of.baseUnit })
              : t(name)
          }
          color="rival"
          side={name === rightHand ? "right" : "left"}
          size={12}
        />
      ))}
    </Chart>
  );
}

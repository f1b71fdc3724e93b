import type { JSX } from "preact";
import { Given, Solution, useT } from "../../../kit/index.ts";
import {
  Arrow,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  type Point,
  Points,
  Segments,
} from "../../../marks/index.ts";
import { PLACES, placeOf, readingAt, TICKS, Zones } from "./axis.tsx";
import type { ConstantFits } from "./constant.ts";

/** Huber's loss or its density about the fit, against the reading. */
export interface Shape {
  huber: Point[];
  /** The core's formula, carried on past the threshold. */
  core: Point[];
  /** Where the two part, above the fit. */
  joint: Point;
}

interface ShapeProps extends Shape {
  fit: number;
  delta: number;
  densities: boolean;
  onMove: (delta: number) => void;
}

export function ShapePanel(props: ShapeProps): JSX.Element {
  const { huber, core, joint, fit, delta, densities, onMove } = props;
  const t = useT();
  return (
    <Chart
      title={t(densities ? "noise" : "cost")}
      x={PLACES}
      y={densities ? [-0.05, 0.5] : [-1.4, 15]}
      xTicks={TICKS}
      yLabel={t(densities ? "density" : "loss")}
      height={165}
    >
      <Zones {...{ fit, delta }} />
      <Curve points={core} color="rival" width={1.4} dashed />
      <Curve points={huber} width={2.5} fill={densities ? 0.15 : undefined} baseline={0} />
      {densities ? (
        <g>
          <Label at={[fit, 0.5]} text={t("gaussian")} side="below" color="rival" />
          <Label at={[fit + delta + 1.6, 0.1]} text={t("laplace")} side="right" color="model" />
        </g>
      ) : (
        <g>
          <Label at={[fit - 4.9, 13]} text={t("parabola")} side="right" color="rival" />
          <Label at={[fit, 1.6]} text={t("huber")} color="model" />
        </g>
      )}
      <Handle
        at={joint}
        axis="x"
        name={t("delta")}
        label={`δ = ${format(delta)}`}
        side="right"
        onMove={([edge]) => onMove(Math.round(20 * (edge - fit)) / 20)}
      />
    </Chart>
  );
}

interface PullProps {
  values: readonly number[];
  fits: ConstantFits;
  pulls: readonly number[];
  delta: number;
  onMove: (last: number) => void;
}

/** A row for each reading. Its pull on Huber's fit is drawn to the scale of the axis. */
export function PullPanel({ values, fits, pulls, delta, onMove }: PullProps): JSX.Element {
  const t = useT();
  const points = values.map((value, i): Point => [placeOf(value), 5 - i]);
  const feet = points.map(([, row]): Point => [fits.huber, row]);
  const last = values.length - 1;
  const named = (name: keyof ConstantFits): string => `${t(name)} ${format(fits[name])}`;
  const [mean, median] = [placeOf(fits.squared), fits.absolute];
  return (
    <Chart
      title={t("pulls")}
      x={PLACES}
      y={[-1.6, 6.7]}
      xTicks={TICKS}
      yTicks={[]}
      xLabel={t("value")}
      height={205}
    >
      <Solution>
        <Zones fit={fits.huber} delta={delta} />
        <Segments from={feet} to={points} color="muted" width={1} dashed />
        <Segments from={[[fits.huber, 0.5]]} to={[[fits.huber, 5.6]]} color="model" width={2.5} />
        <Label at={[fits.huber, 5.6]} text={named("huber")} gap={4} color="model" />
        <Points points={[[median, -0.2]]} shape="triangle" radius={4} />
        <Label at={[median, -0.2]} text={named("absolute")} side="left" gap={9} />
        <Points points={[[mean, -1]]} shape="triangle" radius={4} color="rival" />
        <Label at={[mean, -1]} text={named("squared")} side="left" gap={9} color="rival" />
      </Solution>
      <Points points={points.slice(0, last)} radius={5} />
      <Solution>
        {feet.map(([x, row], i) => (
          <Arrow key={row} from={[x, row]} to={[x + pulls[i], row]} color="loss" width={2.5} />
        ))}
      </Solution>
      <Given>
        <Handle
          at={points[last]}
          axis="x"
          color="data"
          name={t("last")}
          label={format(values[last])}
          onMove={([place]) => onMove(readingAt(place))}
        />
      </Given>
    </Chart>
  );
}

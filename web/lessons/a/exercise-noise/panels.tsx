import type { JSX } from "preact";
import { type Edits, Given, type PointSet, Solution, useT } from "../../../kit/index.ts";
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
import { PointEditor } from "../../shared/point-editor.tsx";
import type { Ruler } from "../../shared/rescaled.tsx";
import { PLACES, placeOf, readingAt, ticksOf, Zones } from "./axis.tsx";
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
  ruler: Ruler;
  fit: number;
  delta: number;
  densities: boolean;
  onMove: (delta: number) => void;
}

export function ShapePanel(props: ShapeProps): JSX.Element {
  const { huber, core, joint, ruler, fit, delta, densities, onMove } = props;
  const t = useT();
  // A flat tail would run through a label beside the handle.
  const isFlat = !densities && delta < 1;
  return (
    <Chart
      title={t(densities ? "noise" : "cost")}
      x={PLACES}
      y={densities ? [-0.05, 0.5] : [-1.4, 15]}
      xTicks={ticksOf(ruler)}
      yTicks={ruler.isMoved ? [0] : undefined}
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
          <Label
            at={isFlat ? huber[huber.length - 1] : [fit, 1.6]}
            text={t("huber")}
            color="model"
          />
        </g>
      )}
      <Handle
        at={joint}
        axis="x"
        name={t("delta")}
        label={`δ = ${format(delta * ruler.unit)}`}
        side={isFlat ? "above" : "right"}
        onMove={([edge]) => onMove(Math.round(20 * (edge - fit)) / 20)}
      />
    </Chart>
  );
}

const MOST_ARROWS = 15;

interface PullProps {
  data: PointSet;
  ruler: Ruler;
  onEdit: (edits: Edits) => void;
  values: readonly number[];
  fits: ConstantFits;
  pulls: readonly number[];
  delta: number;
  onMove: (last: number) => void;
}

/** A row for each reading. Its pull on Huber's fit is drawn to the scale of the axis. */
export function PullPanel(props: PullProps): JSX.Element {
  const { data, ruler, values, fits, pulls, delta, onMove, onEdit } = props;
  const t = useT();
  const last = values.length - 1;
  const points = values.map((value, i): Point => [placeOf(value), 5 - (4 * i) / (last || 1)]);
  const ordinary = points.slice(0, data.targets.length);
  const [mean, huber, median] = [fits.squared, fits.huber, fits.absolute].map(placeOf);
  const feet = points.map(([, row]): Point => [huber, row]);
  const tips = feet.map(([x, row], i): Point => [x + pulls[i], row]);
  const isFew = values.length <= MOST_ARROWS;
  const named = (name: keyof ConstantFits): string =>
    `${t(name)} ${format(ruler.toOwn(fits[name]), ruler.isMoved ? 5 : 3)}`;

  return (
    <Chart
      title={t("pulls")}
      x={PLACES}
      y={[-1.6, 6.7]}
      xTicks={ticksOf(ruler)}
      yTicks={[]}
      xLabel={t("value")}
      height={205}
    >
      <Solution>
        <Zones fit={fits.huber} delta={delta} />
        {isFew && <Segments from={feet} to={points} color="muted" width={1} dashed />}
        <Segments from={[[huber, 0.5]]} to={[[huber, 5.6]]} color="model" width={2.5} />
        <Label at={[huber, 5.6]} text={named("huber")} gap={4} color="model" />
        <Points points={[[median, -0.2]]} shape="triangle" radius={4} />
        <Label at={[median, -0.2]} text={named("absolute")} side="left" gap={9} />
        <Points points={[[mean, -1]]} shape="triangle" radius={4} color="rival" />
        <Label at={[mean, -1]} text={named("squared")} side="left" gap={9} color="rival" />
      </Solution>
      <Points points={ordinary} radius={isFew ? 5 : 2.5} />
      <Solution>
        {isFew ? (
          feet.map((foot, i) => <Arrow key={i} from={foot} to={tips[i]} color="loss" width={2.5} />)
        ) : (
          <Segments from={feet} to={tips} width={1} />
        )}
      </Solution>
      <PointEditor
        {...{ data, onEdit }}
        at={ordinary}
        rowAt={([place]) => [ruler.toOwn(readingAt(place))]}
      />
      {!data.isOwn && (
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
      )}
    </Chart>
  );
}

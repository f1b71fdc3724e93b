import type { JSX } from "preact";
import { around, type Edits, type PointSet, Solution, useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Handle,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import type { Ruler } from "../../shared/rescaled.tsx";
import type { Rivals } from "./cuts.ts";

const NEAR: Range = [0, 6.3];
const PLACE_AXIS: Range = [3, 19];

interface CloseUpProps {
  /** The ordinary cases, which come first among the `sizes`. */
  data: PointSet;
  onEdit: (edits: Edits) => void;
  ruler: Ruler;
  xLabel: string;
  sizes: number[];
  labels: number[];
  now: Rivals;
  before: Rivals;
}

/** The malignant cases that the least-squares cut calls benign. */
export function missedCases(sizes: number[], labels: number[], cut: number): number[] {
  return labels.flatMap((label, i) => (label === 1 && sizes[i] < cut ? [i] : []));
}

/** The ordinary cases, spread out vertically within each class so that they can be counted. */
export function CloseUp(props: CloseUpProps): JSX.Element {
  const { data, sizes, labels, now, before, ruler, xLabel, onEdit } = props;
  const t = useT();
  const points = sizes.map((size, i): Point => [size, labels[i] + 0.13 * ((i % 5) - 2)]);
  const isRight = now.squared.cut >= now.logistic.cut;
  const missed = missedCases(sizes, labels, now.squared.cut).map((i) => points[i]);
  return (
    <Chart
      title={t("closeUp", { missed: missed.length })}
      x={NEAR}
      xTicks={ruler.ticks(NEAR)}
      y={[-0.45, 1.45]}
      yTicks={[0, 1]}
      xLabel={xLabel}
      yLabel="y"
      height={140}
    >
      <Solution>
        <Band x={[before.squared.cut, now.squared.cut]} color="model" />
        <Rule
          x={now.logistic.cut}
          color="rival"
          width={2}
          label={t("logistic")}
          labelAt={0.5}
          side={isRight ? "left" : "right"}
        />
        <Rule
          x={now.squared.cut}
          color="model"
          width={2}
          label={t("squared")}
          labelAt={0.5}
          side={isRight ? "right" : "left"}
        />
        <Points points={missed} color="loss" radius={6.5} hollow />
      </Solution>
      <Points points={points} labels={labels} />
      <PointEditor
        {...{ data, onEdit }}
        at={points.slice(0, data.points.length)}
        rowAt={([size, height]) => [ruler.toOwn(size), Number(height > 0.5)]}
      />
    </Chart>
  );
}

interface JourneyProps {
  ruler: Ruler;
  stops: (Rivals & { place: number })[];
  at: Point;
  /** The least-squares cut without the extra cases, about which the axis is laid out. */
  home: number;
  onPlace: (place: number) => void;
}

export function Journey({ stops, at, home, ruler, onPlace }: JourneyProps): JSX.Element {
  const t = useT();
  const cuts = (method: keyof Rivals): Point[] =>
    stops.map((stop) => [stop.place, stop[method].cut]);
  const all = [...cuts("logistic"), ...cuts("squared")].map(([, cut]) => cut);
  const y = around([Math.min(home - 0.4, ...all), Math.max(home + 0.9, ...all)]);
  return (
    <Chart
      title={t("journey")}
      x={PLACE_AXIS}
      y={y}
      xTicks={ruler.ticks(PLACE_AXIS)}
      yTicks={ruler.ticks(y)}
      xLabel={t("place")}
      yLabel={t("cut")}
      height={140}
    >
      <Curve
        points={cuts("logistic")}
        color="rival"
        label={t("logistic")}
        labelAt={0.7}
        side="below"
      />
      <Curve points={cuts("squared")} label={t("squared")} labelAt={0.6} />
      <Handle at={at} axis="x" name={t("place")} onMove={([place]) => onPlace(place)} />
    </Chart>
  );
}

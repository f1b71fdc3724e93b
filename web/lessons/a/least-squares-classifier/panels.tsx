import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Band, Chart, Curve, Handle, type Point, Points, Rule } from "../../../marks/index.ts";
import type { Rivals } from "./cuts.ts";

interface CloseUpProps {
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
export function CloseUp({ sizes, labels, now, before }: CloseUpProps): JSX.Element {
  const t = useT();
  const points = sizes.map((size, i): Point => [size, labels[i] + 0.13 * ((i % 5) - 2)]);
  const missed = missedCases(sizes, labels, now.squared.cut).map((i) => points[i]);
  return (
    <Chart
      title={t("closeUp", { missed: missed.length })}
      x={[0.5, 6]}
      y={[-0.45, 1.45]}
      yTicks={[0, 1]}
      xLabel={t("size")}
      yLabel="y"
      height={140}
    >
      <Band x={[before.squared.cut, now.squared.cut]} color="model" />
      <Rule
        x={now.logistic.cut}
        color="rival"
        width={2}
        label={t("logistic")}
        labelAt={0.5}
        side="left"
      />
      <Rule x={now.squared.cut} color="model" width={2} label={t("squared")} labelAt={0.5} />
      <Points points={points} labels={labels} />
      <Points points={missed} color="loss" radius={6.5} hollow />
    </Chart>
  );
}

interface JourneyProps {
  stops: (Rivals & { place: number })[];
  at: Point;
  /** The least-squares cut without the extra cases, about which the axis is laid out. */
  home: number;
  onPlace: (place: number) => void;
}

export function Journey({ stops, at, home, onPlace }: JourneyProps): JSX.Element {
  const t = useT();
  const cuts = (method: keyof Rivals): Point[] =>
    stops.map((stop) => [stop.place, stop[method].cut]);
  return (
    <Chart
      title={t("journey")}
      x={[3, 19]}
      y={[home - 0.6, home + 1.1]}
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

import type { JSX } from "preact";
import { DataPoints, type Edits, useT } from "../../../kit/index.ts";
import { Chart, Curve, Label, Line, type Point, Points, Segments } from "../../../marks/index.ts";
import type { Stretched } from "../../shared/stretched.ts";
import { OWN_PLANE } from "./own-problem.ts";

const HEIGHT = 310;

/** Each point is an example's target and its prediction. */
export function Predictions({ seen, fresh }: Record<"seen" | "fresh", Point[]>): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("wide", { n: seen.length })}
      x={[-16, 16]}
      y={[-20, 20]}
      xLabel={t("actual")}
      yLabel={t("predicted")}
      height={HEIGHT}
    >
      <Line coefficients={[0, 1]} color="best" width={1} />
      <Segments from={fresh} to={fresh.map(([y]) => [y, y])} width={1} opacity={0.6} />
      <Points points={fresh} color="loss" radius={4} hollow />
      <Points points={seen} radius={4.5} />
      <Label at={[-16, 17]} text={t("seen")} side="right" />
      <Label at={[16, -17]} text={t("fresh")} side="left" color="loss" />
      <Label at={[-13, -16]} text={t("perfect")} side="right" color="best" />
    </Chart>
  );
}

interface Props {
  data: Stretched;
  examples: Point[];
  graph: Point[];
  onEdit: (edits: Edits) => void;
}

/** The curve that 30 weights draw through a few of the reader's points. */
export function OwnCurve({ data, examples, graph, onEdit }: Props): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("wide", { n: examples.length })}
      {...OWN_PLANE}
      {...data.ticks}
      xLabel="x"
      yLabel="y"
      height={HEIGHT}
      onPress={(point) => onEdit(data.added(point))}
    >
      <Curve points={graph} />
      <DataPoints data={data} onEdit={onEdit} color="loss" radius={3.5} hollow removable />
      <Points points={examples} radius={4.5} />
    </Chart>
  );
}

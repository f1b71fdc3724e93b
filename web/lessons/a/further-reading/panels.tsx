import type { JSX } from "preact";
import { DataPoints, type Edits, type PointSet, Solution, useT } from "../../../kit/index.ts";
import { Chart, Curve, Handle, type Point, Points, type Range } from "../../../marks/index.ts";
import { Landscape } from "../../shared/landscape.tsx";
import { type Reading, WEIGHTS } from "./cases.ts";

const HEIGHT = 340;

interface CurvesProps extends Reading {
  title: string;
  data: PointSet;
  axis: Range;
  onEdit: (edits: Edits) => void;
}

/** Each fit as a curve through the cases. The steps of a journey darken towards its end. */
export function CurvesPanel(props: CurvesProps): JSX.Element {
  const { title, data, axis, curves, isPath, kept, onEdit } = props;
  const t = useT();
  const setAside = data.points.filter((_, i) => kept && !kept.includes(i));
  return (
    <Chart
      title={title}
      x={axis}
      y={[-0.1, 1.1]}
      xLabel={data.isOwn ? "x" : t("size")}
      yLabel={t("probability")}
      yTicks={[0, 0.5, 1]}
      height={HEIGHT}
      onPress={([x, y]) => onEdit(data.added([x, Number(y > 0.5)]))}
    >
      <Solution>
        {curves.map((points, k) => (
          <Curve
            key={k}
            points={points}
            width={isPath && k === curves.length - 1 ? 3.5 : 1.2}
            opacity={isPath ? 0.2 + 0.8 * ((k + 1) / curves.length) ** 6 : 0.4}
          />
        ))}
      </Solution>
      <DataPoints data={data} axis="x" radius={4.5} opacity={0.8} onEdit={onEdit} removable />
      <Solution>
        <Points points={setAside} shape="cross" radius={8} />
      </Solution>
    </Chart>
  );
}

interface WeightsProps extends Reading {
  /** Of a journey that the reader starts. */
  start?: Point;
  onMove: (start: Point) => void;
}

const asPoints = (fits: number[][]): Point[] =>
  fits.map(([intercept, slope]) => [intercept, slope]);

/** The same fits as dots on the map of the loss. */
export function WeightsPanel(props: WeightsProps): JSX.Element {
  const { surface, best, fits, rival = [], isPath, start, onMove } = props;
  const t = useT();
  return (
    <Chart
      title={t("weights")}
      {...WEIGHTS}
      xLabel={t("intercept")}
      yLabel={t("slope")}
      height={HEIGHT}
    >
      <Landscape of={surface} best={asPoints(best ? [best.coefficients] : [])[0]} />
      <Solution>
        <Curve points={asPoints(rival)} color="rival" width={1.5} dashed dots />
        {isPath && <Curve points={asPoints(fits)} width={1.5} />}
        <Points points={asPoints(fits)} color="model" radius={3} opacity={0.8} />
      </Solution>
      {start && <Handle at={start} name={t("start")} label={t("start")} onMove={onMove} />}
    </Chart>
  );
}

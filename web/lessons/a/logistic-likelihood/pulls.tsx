import type { JSX } from "preact";
import { type NumericDataset, useT } from "../../../kit/index.ts";
import { Boundary, Chart, HalfPlane, Points, type Range, zip } from "../../../marks/index.ts";

const SIDE: Range = [-4, 4];

interface Props {
  data: NumericDataset;
  coefficients: number[];
  /** h - y for each example. */
  slopes: number[];
}

/** The data under one model. Each halo's area is |y - h|. */
export function Pulls({ data: { columns }, coefficients, slopes }: Props): JSX.Element {
  const t = useT();
  const points = zip(columns.x1, columns.x2);
  const isFew = points.length < 10;
  const radii = slopes.map((slope) => (isFew ? 26 : 10) * Math.sqrt(Math.abs(slope)));
  // A halo smaller than its point would be hidden.
  const radius = isFew ? 5.5 : 2.6;
  const haloed = points.filter((_, i) => radii[i] > radius);
  const halos = radii.filter((halo) => halo > radius);
  return (
    <Chart title={t("pulls")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={345} equal>
      <HalfPlane coefficients={coefficients} opacity={0.05} />
      <Points points={haloed} radius={halos} color="loss" opacity={0.28} />
      <Points points={points} labels={columns.y} radius={radius} />
      <Boundary coefficients={coefficients} width={2.5} label="h = 0.5" labelAt={0.93} />
    </Chart>
  );
}

import type { JSX } from "preact";
import { DataPoints, type Edits, Harmless, Solution, useT } from "../../../kit/index.ts";
import { Boundary, Chart, HalfPlane, Points } from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";

import type { Rescaled } from "../../shared/rescaled.tsx";
import { MOST_DRAGGED } from "./slice.ts";

interface Props {
  data: Rescaled;
  /** No step has been taken, so the model is the reader's own. */
  isStart: boolean;
  onEdit: (edits: Edits) => void;
  coefficients: number[];
  /** h - y for each example. */
  slopes: number[];
}

/** The data under one model. Each halo's area is |y - h|. */
export function Pulls({ data, coefficients, slopes, isStart, onEdit }: Props): JSX.Element {
  const t = useT();
  const { points } = data;
  const Model = isStart ? Harmless : Solution;
  const isEditable = points.length <= MOST_DRAGGED;
  const isFew = points.length < 10;
  const radii = slopes.map((slope) => (isFew ? 26 : 10) * Math.sqrt(Math.abs(slope)));
  // A halo smaller than its point would be hidden.
  const radius = isFew ? 5.5 : 2.6;
  const haloed = points.filter((_, i) => radii[i] > radius);
  const halos = radii.filter((halo) => halo > radius);
  return (
    <Chart
      title={t("pulls")}
      {...data.axes}
      onPress={isEditable ? (point) => onEdit(data.added(point)) : undefined}
      xLabel="x₁"
      yLabel="x₂"
      height={345}
      equal
    >
      <Model>
        <HalfPlane coefficients={coefficients} opacity={0.05} />
        <Points points={haloed} radius={halos} color="loss" opacity={0.28} />

        <Boundary coefficients={coefficients} width={2.5} label="h = 0.5" labelAt={0.93} />
      </Model>
      {isEditable ? (
        <DataPoints {...{ data, radius, onEdit }} removable />
      ) : (
        <>
          <Points {...data} radius={radius} />
          <PointEditor {...{ data, onEdit }} />
        </>
      )}
    </Chart>
  );
}

import type { JSX } from "preact";
import { DataPoints, type Edits, Solution, useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  format,
  HalfPlane,
  Label,
  Points,
  percent,
} from "../../../marks/index.ts";
import { ConfidenceBands } from "../../shared/confidence-bands.tsx";
import { PointEditor } from "../../shared/point-editor.tsx";
import type { Rescaled } from "../../shared/rescaled.tsx";
import type { Learner } from "./training.ts";

/** Training on more points takes too long to follow a drag. */
const MOST_DRAGGED = 100;

interface Props {
  kind: "sigmoid" | "threshold";
  learner: Learner;
  sample: Rescaled;
  /** The example that the perceptron gets wrong next. */
  row: number | null;
  onEdit: (edits: Edits) => void;
}

/** In pixels, for an error of 1. Among few points it must stand out from the rim that invites a drag. */
function fullHalo(count: number): number {
  if (count > 100) return 8;
  return count > 12 ? 14 : 28;
}

/** One learner's line. The area of each example's halo is the size of its error. */
export function Plane({ kind, learner, sample, row, onEdit }: Props): JSX.Element {
  const t = useT();
  const { weights, next, epochEnds, errors, accuracy } = learner;
  const { points } = sample;
  const isCrowded = points.length > MOST_DRAGGED;
  const side = sample.axes.x;
  const color = kind === "threshold" ? "model" : "rival";
  const radii = errors.map((error) => fullHalo(points.length) * Math.sqrt(Math.abs(error)));
  return (
    <Chart
      title={t(kind)}
      {...sample.axes}
      onPress={isCrowded ? undefined : (point) => onEdit(sample.added(point))}
      xLabel="x₁"
      yLabel="x₂"
      height={340}
      equal
    >
      {kind === "threshold" ? (
        <HalfPlane coefficients={weights} opacity={0.12} />
      ) : (
        <ConfidenceBands coefficients={weights} />
      )}
      {epochEnds.map((coefficients, epoch) => (
        <Boundary key={epoch} {...{ coefficients, color }} width={0.8} opacity={0.4} />
      ))}
      <Points points={points} radius={radii} color="loss" opacity={0.3} />
      <Solution>
        {next && <Boundary coefficients={next} color={color} width={1.4} dashed />}
      </Solution>
      <Boundary coefficients={weights} color={color} width={2.5} />
      {isCrowded ? (
        <>
          <Points {...sample} radius={2.6} />
          <PointEditor data={sample} onEdit={onEdit} />
        </>
      ) : (
        <DataPoints data={sample} onEdit={onEdit} removable />
      )}
      {row !== null && (
        <g>
          <Points points={[points[row]]} radius={fullHalo(points.length)} color="loss" hollow />
          <Label
            at={[side[1], side[1]]}
            text={`○ y − h = ${format(Number(errors[row].toFixed(2)))}`}
            side="left"
            color="loss"
          />
        </g>
      )}
      <Label
        at={[side[0], side[0]]}
        text={t("accuracy", { share: percent(accuracy) })}
        side="right"
        color={color}
      />
    </Chart>
  );
}

import type { JSX } from "preact";
import { DataPoints, type Edits, useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  HalfPlane,
  Label,
  type Point,
  Points,
  Segments,
} from "../../../marks/index.ts";
import type { Rescaled } from "../../shared/rescaled.tsx";
import { Street } from "../../shared/street.tsx";
import { LEARNERS, type Learner, type Update } from "./learners.ts";

export const PLANE = { x: [-3, 3], y: [-2.4, 2.6] } as const;
/** Beyond this many points, they are not numbered. */
export const FEW = 8;

const LABEL_AT = { perceptron: 0.16, logistic: 0.06, svm: 0.76 };

interface Props {
  learner: Learner;
  data: Rescaled;
  updates: Record<Learner, Update>;
  /** Of the chosen learner, in this step. */
  pulls: (number | null)[];
  onEdit: (edits: Edits) => void;
}

/** All three boundaries, and how hard each point has pulled on the chosen one. */
export function PlanePanel({ learner, data, updates, pulls, onEdit }: Props): JSX.Element {
  const t = useT();
  const { after } = updates[learner];
  const isFew = data.points.length <= FEW;
  const pulling = isFew ? data.points.filter((_, i) => pulls[i]) : [];
  const rings = pulls.map((pull) => (pull ? (isFew ? 1 : 0.5) * (8 + 12 * Math.abs(pull)) : 0));
  return (
    <Chart
      title={t("boundaries")}
      {...data.axes}
      xLabel="x₁"
      yLabel="x₂"
      height={310}
      equal
      onPress={(point) => onEdit(data.added(point.map((x) => Math.round(4 * x) / 4)))}
    >
      <HalfPlane coefficients={after} opacity={0.06} />
      {learner === "svm" && after.some((weight) => weight !== 0) && <Street coefficients={after} />}
      {[...LEARNERS.filter((name) => name !== learner), learner].map((name) => (
        <Boundary
          key={name}
          coefficients={updates[name].after}
          label={t(`learner.${name}`)}
          labelAt={LABEL_AT[name]}
          side={name === "perceptron" ? "left" : "right"}
          {...(name === learner ? { width: 3 } : { color: "rival", width: 1.2, dashed: true })}
        />
      ))}
      <Segments from={pulling.map((): Point => [0, 0])} to={pulling} opacity={0.45} />
      <Points points={data.points} radius={rings} color="loss" hollow />
      {isFew &&
        data.points.map((point, i) => (
          <Label key={i} at={point} text={String(i + 1)} side="below" gap={20} />
        ))}
      <DataPoints data={data} onEdit={onEdit} snap={data.isOwn ? undefined : 0.25} removable />
    </Chart>
  );
}

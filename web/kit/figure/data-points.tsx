import type { JSX } from "preact";
import type { Movement } from "../../marks/dragging.ts";
import { Handles, Points } from "../../marks/index.ts";
import type { PointsProps } from "../../marks/points.tsx";
import { useExperiment } from "../context.ts";
import type { Edits, PointSet } from "../point-set.ts";

interface Props extends Movement, Omit<PointsProps, "points" | "labels"> {
  data: PointSet;
  onEdit: (edits: Edits) => void;
  /** By a double click, the Delete key, or a tap and then its button. */
  removable?: boolean;
  onPress?: (index: number) => void;
}

/** A sample whose points can be dragged. */
export function DataPoints(props: Props): JSX.Element {
  const { data, onEdit, removable, onPress, axis, snap, ...look } = props;
  const { t } = useExperiment();
  const { points, labels } = data;
  const isFew = points.length <= 12;
  return (
    <g>
      {isFew && <Points {...{ points, labels }} shape="circle" radius={13} opacity={0.13} />}
      <Points {...{ points, labels }} {...look} />
      <Handles
        points={points}
        name={(i) => t("point", { n: i + 1 })}
        onMove={(point, i) => onEdit(data.moved(i, point))}
        onRemove={removable ? (i) => onEdit(data.removed(i)) : undefined}
        removeLabel={t("removePoint")}
        {...{ onPress, axis, snap }}
      />
    </g>
  );
}

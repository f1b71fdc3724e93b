import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { along, Handles, Label, type Point, Points } from "../../../marks/index.ts";

interface Props {
  points: Point[];
  onShift: (by: Point) => void;
}

/** Dragging any one of them moves them all. */
export function Outliers({ points, onShift }: Props): JSX.Element | null {
  const t = useT();
  if (points.length === 0) return null;
  const leftmost = points.reduce((best, point) => (point[0] < best[0] ? point : best));
  const isNearEdge = leftmost[0] < 0.25;
  return (
    <g>
      <Points points={points} color="loss" radius={14} opacity={0.15} />
      <Points points={points} color="loss" radius={4} />
      <Label
        at={leftmost}
        text={t("count")}
        side={isNearEdge ? "above" : "left"}
        gap={20}
        color="loss"
      />
      <Handles
        points={points}
        name={(i) => t("outlier", { n: i + 1 })}
        onMove={(to, i) => onShift(along(to, points[i], -1))}
      />
    </g>
  );
}

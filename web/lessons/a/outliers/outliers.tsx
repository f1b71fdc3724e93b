import type { JSX } from "preact";
import { Given, useT } from "../../../kit/index.ts";
import { along, Handles, Label, type Point, Points, useFrame } from "../../../marks/index.ts";

interface Props {
  points: Point[];
  onShift: (by: Point) => void;
}

/** Dragging any one of them moves them all. */
export function Outliers({ points, onShift }: Props): JSX.Element | null {
  const t = useT();
  const { x } = useFrame();
  if (points.length === 0) return null;
  const leftmost = points.reduce((best, point) => (point[0] < best[0] ? point : best));
  const isNearEdge = x(leftmost[0]) < 90;
  return (
    <g>
      <Given>
        <Points points={points} color="loss" radius={14} opacity={0.15} />
        <Points points={points} color="loss" radius={4} />
      </Given>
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

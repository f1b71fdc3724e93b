import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  along,
  Boundary,
  type Color,
  footOn,
  Handle,
  type Point,
  useFrame,
} from "../../../marks/index.ts";

interface Props {
  /** (b, w1, w2) */
  row: readonly number[];
  name: string;
  color: Color;
  onMove: (row: number[]) => void;
}

/** A boundary with a knob near each end. Dragging one swings the line about the other. */
export function PivotLine({ row, name, color, onMove }: Props): JSX.Element {
  const t = useT();
  const [low, high] = useFrame().x.domain;
  const centre: Point = [(low + high) / 2, (low + high) / 2];
  const radius = 0.45 * (high - low);
  const length = Math.hypot(row[1], row[2]) || 1;

  // The knobs stand where the line meets a circle, which keeps the middle of the chart clear.
  const foot = footOn(row, centre);
  const offset = Math.hypot(foot[0] - centre[0], foot[1] - centre[1]);
  const reach = Math.sqrt(Math.max(radius ** 2 - offset ** 2, 0.25));
  const [tail, head] = [-reach, reach].map((by) => along(foot, [-row[2], row[1]], by / length));

  /** Keeps the length of w, and which side is positive. */
  function through(from: Point, to: Point): void {
    const span = Math.hypot(to[0] - from[0], to[1] - from[1]);
    if (span < 0.1) return;
    const [w1, w2] = [(length * (to[1] - from[1])) / span, (length * (from[0] - to[0])) / span];
    onMove([-(w1 * from[0] + w2 * from[1]), w1, w2]);
  }

  return (
    <g>
      <Boundary coefficients={row} color={color} width={1.6} />
      <Handle
        at={tail}
        name={t("end", { name, n: 1 })}
        color={color}
        onMove={(to) => through(to, head)}
      />
      <Handle
        at={head}
        name={t("end", { name, n: 2 })}
        label={name}
        side={Math.abs(row[1]) > 1.5 * Math.abs(row[2]) ? "left" : "below"}
        color={color}
        onMove={(to) => through(tail, to)}
      />
    </g>
  );
}

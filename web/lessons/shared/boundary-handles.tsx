import type { JSX } from "preact";
import { useT } from "../../kit/index.ts";
import { along, footOn, Handle, type Point } from "../../marks/index.ts";
import { KnobArrow } from "./knob-arrow.tsx";

interface Props {
  /** (b, w1, w2) */
  coefficients: readonly number[];
  onMove: (coefficients: [number, number, number]) => void;
  /** The arrow is this many times w. */
  scale?: number;
}

/** The normal w as an arrow on the boundary. Its tip turns and stretches w; its foot shifts b. */
export function BoundaryHandles({ coefficients, onMove, scale = 1 }: Props): JSX.Element {
  const t = useT();
  const [b, w1, w2] = coefficients;
  const foot = footOn(coefficients, [0, 0]);
  const tip = along(foot, [w1, w2], scale);

  // The line keeps its distance from the origin, so the foot swings round and the tip lands on `to`.
  function turn(to: Point): void {
    const offset = -b / (Math.hypot(w1, w2) || 1);
    const side = offset * Math.hypot(w1, w2) + scale * (w1 * w1 + w2 * w2) < 0 ? -1 : 1;
    const reach = side * Math.hypot(...to);
    if (reach === 0) return;
    const length = Math.max((reach - offset) / scale, 0.05);
    onMove([-offset * length, (length * to[0]) / reach, (length * to[1]) / reach]);
  }

  const shift = ([x1, x2]: Point): void => onMove([-(w1 * x1 + w2 * x2), w1, w2]);
  return (
    <g>
      <KnobArrow from={foot} to={tip} />
      <Handle at={foot} name={t("shiftBoundary")} onMove={shift} />
      <Handle at={tip} name={t("turnBoundary")} label="w" onMove={turn} />
    </g>
  );
}

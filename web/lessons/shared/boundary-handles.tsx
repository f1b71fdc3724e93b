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
  /** The arrow stands where the boundary is nearest to this point. */
  centre?: Point;
}

/** The normal w as an arrow on the boundary. Its tip turns and stretches w; its foot shifts b. */
export function BoundaryHandles(props: Props): JSX.Element {
  const { coefficients, onMove, scale = 1, centre = [0, 0] } = props;
  const t = useT();
  const [b, w1, w2] = coefficients;
  const foot = footOn(coefficients, centre);
  const tip = along(foot, [w1, w2], scale);

  // The line keeps its distance from the centre, so the foot swings round and the tip lands on `at`.
  function turn(at: Point): void {
    const to = along(at, centre, -1);
    const offset = -(b + w1 * centre[0] + w2 * centre[1]) / (Math.hypot(w1, w2) || 1);
    const side = offset * Math.hypot(w1, w2) + scale * (w1 * w1 + w2 * w2) < 0 ? -1 : 1;
    const reach = side * Math.hypot(...to);
    if (reach === 0) return;
    const length = Math.max((reach - offset) / scale, 0.05);
    const w = along([0, 0], to, length / reach);
    onMove([-offset * length - w[0] * centre[0] - w[1] * centre[1], ...w]);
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

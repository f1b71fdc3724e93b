import type { JSX } from "preact";
import { type Edits, type Engine, type Plane, pointSet, useT } from "../../kit/index.ts";
import { Handles, type Point, Points } from "../../marks/index.ts";
import { type Stretched, stretched } from "./stretched.ts";

export interface Trio extends Stretched {
  /** No point has been added or removed, so they stand at x = 0, 1 and 2. */
  isTrio: boolean;
}

/** The three points of the `trio` recipe at these heights, or the reader's own, filling `plane`. */
export function trioPoints(
  engine: Engine,
  heights: readonly number[],
  edits: Edits,
  plane: Plane,
): Trio {
  const lifted = "sample" in edits ? [] : heights.map((height, x) => [x, height]);
  const data = stretched(pointSet(engine, "trio", {}, { ...lifted, ...edits }), plane);
  return { ...data, isTrio: Object.keys(edits).length === 0 };
}

interface Props {
  data: Trio;
  onLift: (heights: [number, number, number]) => void;
  onEdit: (edits: Edits) => void;
}

/** The three points move only up and down. Once one is added or removed, all move freely. */
export function TrioPoints({ data, onLift, onEdit }: Props): JSX.Element {
  const t = useT();
  const { points, isTrio } = data;
  const isFew = points.length <= 12;
  function lift([, height]: Point, index: number): void {
    const [first, second, third] = data.targets.with(index, height);
    onLift([first, second, third]);
  }
  return (
    <g>
      {isFew && <Points points={points} radius={13} opacity={0.13} />}
      <Points points={points} radius={isFew ? 5.5 : 3} />
      <Handles
        points={points}
        axis={isTrio ? "y" : undefined}
        name={(i) => t("point", { n: i + 1 })}
        onMove={isTrio ? lift : (point, i) => onEdit(data.moved(i, point))}
        onRemove={(i) => onEdit(data.removed(i))}
        removeLabel={t("removePoint")}
      />
    </g>
  );
}

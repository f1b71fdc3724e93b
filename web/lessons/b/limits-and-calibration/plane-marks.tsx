import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Boundary, Contours, Points, Shade, zip } from "../../../marks/index.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import type { Judgement, Study } from "./calibration.ts";
import type { Xor } from "./xor.ts";

/** Of the test points outside the chosen bin, a few hundred show the clouds well enough. */
const PALE = 500;
const FAINT = { radius: 2, opacity: 0.25 };
const SPARSE = { radius: 3, opacity: 0.5 };

/** The claimed probability as a tint, with the test points of one bin picked out. */
export function Claims({ study, judgement }: { study: Study; judgement: Judgement }): JSX.Element {
  const { surface, points, labels } = study;
  const { members, edges, tints } = judgement;
  const pale = useMemo(
    () => (
      <Points
        points={points.slice(0, PALE)}
        labels={labels}
        {...(points.length > PALE ? FAINT : SPARSE)}
      />
    ),
    [points, labels],
  );
  return (
    <g>
      <Shade of={surface} levels={tints.slice(0, 4)} color="neg" opacity={0.035} below />
      <Shade of={surface} levels={tints.slice(4)} color="pos" opacity={0.035} />
      {pale}
      <Contours of={surface} levels={[0]} color="data" width={1.5} />
      <Contours of={surface} levels={edges} color="model" width={1.3} />
      <Points
        points={members.map((i) => points[i])}
        labels={members.map((i) => labels[i])}
        radius={members.length > 150 ? 2 : 3.5}
      />
    </g>
  );
}

interface CornersProps {
  xor: Xor;
  line: readonly number[];
  onMove: (line: [number, number, number]) => void;
}

/** The four points of XOR, ringed where they are wrong, and the flat part of their score. */
export function Corners({ xor: { table, errors }, line, onMove }: CornersProps): JSX.Element {
  const { x1, x2, y } = table.columns;
  const points = zip(x1, x2);
  return (
    <g>
      <Boundary coefficients={line} color="data" width={1} dashed />
      <Points points={points.filter((_, i) => errors[i] > 0)} radius={15} color="loss" hollow />
      <Points points={points} labels={y} radius={8} />
      <BoundaryHandles coefficients={line} onMove={onMove} />
    </g>
  );
}

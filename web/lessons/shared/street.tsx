import type { JSX } from "preact";
import { Boundary, type Color, Curve, clipPolygon, corners, useFrame } from "../../marks/index.ts";

interface Props {
  /** (b, w1, w2) */
  coefficients: readonly number[];
  color?: Color;
  label?: string;
}

/** A boundary with its margins, where the score is 1 and -1. */
export function Street({ coefficients, color = "model", label }: Props): JSX.Element {
  const { x, y } = useFrame();
  const [b, w1, w2] = coefficients;
  const aboveLower = clipPolygon(corners(x.domain, y.domain), [b + 1, w1, w2]);
  const between = clipPolygon(aboveLower, [1 - b, -w1, -w2]);
  return (
    <g>
      <Curve points={between} closed color={color} fill={0.09} width={0} />
      {[-1, 1].map((level) => (
        <Boundary key={level} {...{ coefficients, level, color }} width={1} dashed />
      ))}
      <Boundary {...{ coefficients, color, label }} />
    </g>
  );
}

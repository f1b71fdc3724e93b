import type { JSX } from "preact";
import { type Color, Curve, type Point, Points, Segments } from "../../../marks/index.ts";
import { conic, morphed, paperAt, quartersAt } from "./morph.ts";

interface Props {
  step: number;
  points: Point[];
  labels: number[];
  /** (b, w1, w2), among the squared features. */
  coefficients: readonly number[];
  color: Color;
  /** The rows that the boundary gets wrong. */
  wrong: number[];
}

/** The plane with its points, boundary and kerbs, all carried to one step of the morph. */
export function Sheet({ step, points, labels, coefficients, color, wrong }: Props): JSX.Element {
  const carried = (some: Point[]): Point[] => some.map((point) => morphed(point, step));
  const moved = carried(points);
  const arcs = (level: number): Point[][] => conic(coefficients, level).map(carried);
  const kerbs = color === "best" ? [...arcs(-1), ...arcs(1)] : [];
  return (
    <g>
      {quartersAt(step).map((outline, i) => (
        <Curve key={i} points={outline} closed color="muted" fill={0.025} width={0} />
      ))}
      <Segments {...paperAt(step)} color="muted" width={1} opacity={0.3} />
      {kerbs.map((arc, i) => (
        <Curve key={i} points={arc} color={color} width={1} opacity={0.35} />
      ))}
      {arcs(0).map((arc, i) => (
        <Curve key={i} points={arc} color={color} width={2.4} />
      ))}
      <Points points={wrong.map((i) => moved[i])} color="loss" radius={7.5} hollow />
      <Points points={moved} labels={labels} />
    </g>
  );
}

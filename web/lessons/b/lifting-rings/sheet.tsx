import type { ComponentChildren, JSX } from "preact";
import {
  type Color,
  Curve,
  type Point,
  Points,
  Segments,
  type Stroke,
} from "../../../marks/index.ts";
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
  /** In place of the plain points. */
  children?: ComponentChildren;
}

/** Several open curves as one path. */
function Arcs({ arcs, ...stroke }: { arcs: Point[][] } & Stroke): JSX.Element {
  const from = arcs.flatMap((arc) => arc.slice(0, -1));
  return <Segments from={from} to={arcs.flatMap((arc) => arc.slice(1))} {...stroke} />;
}

/** The plane with its points, boundary and kerbs, all carried to one step of the morph. */
export function Sheet(props: Props): JSX.Element {
  const { step, points, labels, coefficients, color, wrong, children } = props;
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
      <Arcs arcs={kerbs} color={color} width={1} opacity={0.35} />
      <Arcs arcs={arcs(0)} color={color} width={2.4} />
      <Points points={wrong.map((i) => moved[i])} color="loss" radius={7.5} hollow />
      {children ?? <Points points={moved} labels={labels} />}
    </g>
  );
}

import type { JSX } from "preact";

import { Arrow, along, classColor, format, Label, Points, useFrame } from "../../../marks/index.ts";
import type { Measured } from "../../shared/own-plane.ts";

interface Props {
  data: Measured;
  /** (b, w1, w2) */
  coefficients: readonly number[];
  multipliers: readonly number[];
  /** The multiplier that gets the longest arrow. */
  strongest: number;
  /** The number of each point. */
  names: number[];
}

const LONGEST = 1.1;
const CLEARANCE = 0.12;

/** Each positive multiplier as an arrow that pushes on the street from its own class's side. */
export function Forces({ data, coefficients, multipliers, strongest, names }: Props): JSX.Element {
  const [, w1, w2] = coefficients;
  // On a small chart the names would cover the arrows.
  const hasRoom = useFrame().width > 220;
  const length = Math.hypot(w1, w2) || 1;
  const active = multipliers.flatMap((multiplier, i) => (multiplier > 0 ? i : []));
  return (
    <g>
      <Points points={active.map((i) => data.points[i])} radius={8} hollow />
      {active.map((i) => {
        const sign = data.targets[i] > 0 ? 1 : -1;
        const outwards = [(sign * w1) / length, (sign * w2) / length];
        const tip = along(data.points[i], outwards, data.zoom * CLEARANCE);
        const tail = along(tip, outwards, (data.zoom * LONGEST * multipliers[i]) / strongest);
        const color = classColor(sign);
        return (
          <g key={i}>
            <Arrow from={tail} to={tip} color={color} width={3.5} />
            <Label
              at={tail}
              text={(hasRoom ? `λ${subscript(names[i])} = ` : "") + format(multipliers[i])}
              side={outwards[0] > 0 ? "right" : "left"}
              color={color}
            />
          </g>
        );
      })}
    </g>
  );
}

function subscript(whole: number): string {
  return String(whole).replace(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]);
}

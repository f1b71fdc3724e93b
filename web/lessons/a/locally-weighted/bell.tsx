import type { JSX } from "preact";
import { type Engine, Given, useT } from "../../../kit/index.ts";
import { Curve, clamp, Handle, linspace, type Point, Segments } from "../../../marks/index.ts";
import { weightBell } from "../../shared/weight-bell.ts";

export const GROUND = -2.7;
const HEIGHT = 0.85;
export const SUMMIT = GROUND + HEIGHT;
const EDGES = [-0.04, 1.04] as const;

/** The weight against x, scaled to stand on the floor of the chart; and its height at q + tau. */
export function bellAt(
  engine: Engine,
  query: number,
  tau: number,
): { outline: Point[]; shoulder: number } {
  const xs = linspace([clamp(query - 4 * tau, EDGES), clamp(query + 4 * tau, EDGES)], 61);
  const stand = { ground: GROUND, height: HEIGHT };
  const [side, ...outline] = weightBell(engine, { query, tau }, stand, [query + tau, ...xs]);
  return { outline, shoulder: side[1] };
}

interface Props extends ReturnType<typeof bellAt> {
  query: number;
  tau: number;

  onChange: (change: { query?: number; tau?: number }) => void;
}

/** Its top moves the query, and its shoulder sets the bandwidth. */
export function Bell({ outline, shoulder, query, tau, onChange }: Props): JSX.Element {
  const t = useT();
  const top: Point = [query, SUMMIT];
  // The shoulder's knob takes the side with more room.
  const side = query < 0.7 ? 1 : -1;
  const knob: Point = [clamp(query + side * tau, [-0.02, 1.02]), shoulder];
  const outside = side > 0 ? "right" : "left";
  return (
    <Given>
      <Curve points={outline} baseline={GROUND} fill={0.14} width={1.2} />

      <Segments from={[[query, shoulder]]} to={[knob]} color="model" width={1} />
      <Handle
        at={knob}
        axis="x"
        name={t("tau")}
        label="τ"
        side={tau > 0.15 ? "below" : outside}
        onMove={([x]) => onChange({ tau: side * (x - query) })}
      />
      <Handle
        at={top}
        axis="x"
        name={t("query")}
        label={t("query")}
        side={side > 0 ? "left" : "right"}
        onMove={([x]) => onChange({ query: x })}
      />
    </Given>
  );
}

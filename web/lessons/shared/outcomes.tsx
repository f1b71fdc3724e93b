import type { JSX } from "preact";
import type { Distribution, Engine, Link } from "../../kit/index.ts";
import { Bars, type Color, Curve, linspace, type Point, type Range } from "../../marks/index.ts";

/** To the engine, `binomial` with one trial is the Bernoulli. */
export const FAMILIES = ["gaussian", "binomial", "poisson"] as const;
export type BasicFamily = (typeof FAMILIES)[number];

export const CANONICAL_LINK: Record<BasicFamily, Link> = {
  gaussian: "identity",
  binomial: "logit",
  poisson: "log",
};

export interface Outcomes {
  axis: Range;
  ticks?: number[];
  /** The values of y at which a distribution is drawn. */
  at: number[];
}

/** Each holds nearly all the mass for any natural parameter between -2 and 2. */
export const OUTCOMES: Record<BasicFamily, Outcomes> = {
  gaussian: { axis: [-5, 5], ticks: [-4, -2, 0, 2, 4], at: linspace([-5, 5], 81) },
  binomial: { axis: [-0.7, 1.7], ticks: [0, 1], at: [0, 1] },
  poisson: { axis: [-0.7, 14.7], ticks: [0, 2, 4, 6, 8, 10, 12, 14], at: linspace([0, 14], 15) },
};

/** The family's member with natural parameter eta, in its usual parameters. */
export function memberOf(engine: Engine, family: BasicFamily, eta: number): Distribution {
  const [mean] = engine.respond(CANONICAL_LINK[family], [eta]).means;
  return family === "binomial" ? { kind: family, probability: mean } : { kind: family, mean };
}

interface Props {
  family: BasicFamily;
  points: readonly Point[];
  color?: Color;
  opacity?: number;
  thickness?: number;
}

/** A density as a filled curve, or probabilities as bars. */
export function Mass(props: Props): JSX.Element {
  const { family, points, color = "model", opacity = 0.75, thickness = 0.55 } = props;
  if (family !== "gaussian") return <Bars {...{ points, color, opacity, thickness }} />;
  return <Curve points={points} color={color} width={1.5} fill={opacity / 2} baseline={0} />;
}

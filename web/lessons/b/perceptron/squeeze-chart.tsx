import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  format,
  Label,
  logspace,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";

const UPDATES: Range = [0.8, 1.5e4];

interface Props {
  /** From the zero vector on. */
  weights: number[][];
  step: number;
  radius: number;
  /** Null if no line separates the classes. */
  margin: number | null;
  bound: number | null;
  height: number;
}

function Wedge({
  radius,
  margin,
  bound,
}: Record<"radius" | "margin" | "bound", number>): JSX.Element {
  const t = useT();
  const counts = logspace([1, bound], 2);
  const ceiling = counts.map((k): Point => [k, radius * Math.sqrt(k)]);
  const floor = counts.map((k): Point => [k, k * margin]);
  const midway = Math.sqrt(bound);
  return (
    <g>
      <Curve points={[...ceiling, floor[0]]} closed color="best" fill={0.08} width={1.5} />
      <Rule x={bound} color="best" dashed />
      <Label
        at={[bound, 0.04]}
        text={t("bound", { bound: format(bound) })}
        side={bound > 500 ? "left" : "right"}
        color="best"
      />
      <Label at={[midway, radius * Math.sqrt(midway)]} text="R√k" gap={14} color="best" />
      <Label at={[midway, midway * margin]} text="kγ" side="below" gap={12} color="best" />
    </g>
  );
}

/** Novikoff's proof: after k updates |theta| is between k gamma and R sqrt(k), and these meet. */
export function SqueezeChart({ weights, step, radius, margin, bound, height }: Props): JSX.Element {
  const t = useT();
  const lengths = weights.map((theta, k): Point => [k, Math.hypot(...theta)]).slice(1, step + 1);
  const latest = lengths.slice(-1);
  return (
    <Chart
      title={t(bound === null ? "endless" : "squeeze")}
      x={UPDATES}
      y={[0.02, 400]}
      xLabel={t("updates")}
      yLabel="‖θ‖"
      yTicks={[0.1, 1, 10, 100]}
      xTicks={[1, 10, 100, 1000, [1e4, "10⁴"]]}
      height={height}
      logX
      logY
    >
      {margin !== null && bound !== null && <Wedge {...{ radius, margin, bound }} />}
      <Curve points={lengths} />
      <Points points={latest} color="model" radius={4.5} />
      {latest.map((point) => (
        <Label key={step} at={point} text={String(step)} side="right" color="model" />
      ))}
    </Chart>
  );
}

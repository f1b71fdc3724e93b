import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Label,
  type Point,
  Points,
  percent,
  Segments,
} from "../../../marks/index.ts";
import { type Entrant, MARGINS } from "./comparison.ts";

const FORMULAS = {
  logistic: "log(1 + e⁻ᵗ)",
  softmax: "−log p",
  perceptron: "max(0, −t)",
  svm: "max(0, 1 − t)",
};

interface PullsProps {
  points: Point[];
  entrant: Entrant;
  /** In pixels: the radius of a point, and of the disc for a pull of 1. */
  radii: readonly [number, number];
}

/** A disc under each point that pulls. Its area beyond the point is in proportion to the pull. */
export function Pulls({ points, entrant, radii: [bare, full] }: PullsProps): JSX.Element {
  const { name, pulls } = entrant;
  // A support vector must show, however lightly it pulls.
  const least = name === "svm" ? 0.18 : 0;
  const sizes = pulls.map((pull) => (pull > 0 ? Math.max(pull, least) : 0));
  const pulling = sizes.flatMap((size, i) => (size > 0.005 ? i : []));
  const radii = pulling.map((i) => Math.sqrt(bare ** 2 + (full ** 2 - bare ** 2) * sizes[i]));
  return (
    <Points points={pulling.map((i) => points[i])} radius={radii} color="loss" opacity={0.36} />
  );
}

/** A model's loss with every point riding on it, above how many points pull and are right. */
export function LossChart({
  entrant,
  labels,
}: {
  entrant: Entrant;
  labels: number[];
}): JSX.Element {
  const t = useT();
  const { name, curve, riders, pulls, accuracy } = entrant;
  const [low, high] = MARGINS;
  const pulling = pulls.filter((pull) => pull > 0).length;
  const axisStarts: Point[] = [
    [low, 0],
    [0, 0],
  ];
  const axisEnds: Point[] = [
    [high, 0],
    [0, 3.4],
  ];
  return (
    // It stands closer to its own plane than to the next model's.
    <div style={{ marginLeft: "-14px" }}>
      <Chart title={t("loss")} x={[low - 0.3, high + 0.2]} y={[-1.2, 4.8]} equal bare>
        <Segments from={axisStarts} to={axisEnds} color="muted" width={1} />
        <Pulls points={riders} entrant={entrant} radii={[2.5, 7]} />
        <Curve points={curve} color="loss" />
        <Points points={riders} labels={labels} radius={2.2} />
        {[0, 1].map((at) => (
          <Label key={at} at={[at, 0]} text={String(at)} side="below" color="muted" size={11} />
        ))}
        <Label at={[high, 0]} text="t" side="below" color="muted" size={11} />
        <Label at={[low - 0.3, 4.3]} text={FORMULAS[name]} side="right" color="loss" gap={0} />
      </Chart>
      <div class="chart-title c-loss">{t("pulling", { n: pulling })}</div>
      <div class="chart-title c-muted">{t("correct", { share: percent(accuracy) })}</div>
    </div>
  );
}

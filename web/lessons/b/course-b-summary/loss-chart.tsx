import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import { Chart, Curve, Label, type Point, Points, Rule } from "../../../marks/index.ts";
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
    <Solution>
      <Points points={pulling.map((i) => points[i])} radius={radii} color="loss" opacity={0.3} />
    </Solution>
  );
}

interface Props {
  entrant: Entrant;
  others: Entrant[];
  labels: number[];
}

/** A model's loss with every point riding on it, over the losses of the others. */
export function LossChart({ entrant, others, labels }: Props): JSX.Element {
  const t = useT();
  const { name, curve, riders, pulls } = entrant;
  const [low, high] = MARGINS;
  const pulling = pulls.filter((pull) => pull > 0).length;
  return (
    <Chart
      title={t("loss")}
      x={[low - 0.3, high + 0.3]}
      y={[-0.3, 3.9]}
      xTicks={[-2, 0, 1, 3]}
      xLabel={t("margin")}
      height={300}
    >
      <Rule x={0} />
      {others.map((other) => (
        <Curve key={other.name} points={other.curve} color="muted" width={1} dashed />
      ))}
      <Pulls points={riders} entrant={entrant} radii={[3.5, 10]} />
      <Curve points={curve} color="loss" width={2.5} />
      <Points points={riders} labels={labels} radius={3} />
      <Label at={[high, 3.6]} text={FORMULAS[name]} side="left" color="loss" gap={0} />
      <Label at={[high, 3.25]} text={t("pulling", { n: pulling })} side="left" gap={0} />
    </Chart>
  );
}

import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  along,
  Chart,
  type Color,
  Curve,
  footOn,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
  useFrame,
} from "../../../marks/index.ts";
import { MARGINS, NAMES, type Name } from "./losses.ts";

interface TollProps {
  strips: { span: Range; loss: number }[];
  /** (b, w1, w2), with |w| = 1. */
  boundary: number[];
}

/** Tints the plane by what the dragged example would pay at each place. */
export function Toll({ strips, boundary }: TollProps): JSX.Element {
  const [, w1, w2] = boundary;
  const { x, y } = useFrame();
  function corner(distance: number, side: number): string {
    const [across, up] = along(footOn(boundary, [0, 0], distance), [-w2, w1], 6 * side);
    return `${x(across)},${y(up)}`;
  }
  return (
    <g class="c-loss">
      {strips.map(({ span: [from, to], loss }) => (
        <polygon
          key={from}
          class="area"
          points={[corner(from, -1), corner(from, 1), corner(to, 1), corner(to, -1)].join(" ")}
          fill-opacity={Math.round((42 * loss) / (loss + 3)) / 100}
        />
      ))}
    </g>
  );
}

/** Where each curve is clear of the others. */
const LABELS: Record<Name, { at: Point; side: "above" | "below" | "left" | "right" }> = {
  errors: { at: [-1.8, 1], side: "below" },
  hinge: { at: [-1.9, 2.55], side: "below" },
  logistic: { at: [3.35, 0.1], side: "above" },
  squared: { at: [2.6, 3.3], side: "left" },
};

interface Props {
  curves: Point[][];
  chosen: Name;
  margin: number;
  /** The dragged example's loss on each curve. */
  paid: number[];
  /** The margins and labels of the other examples. */
  others: { margins: number[]; labels: number[] };
  onMargin: (margin: number) => void;
}

export function LossCurves({ curves, chosen, margin, paid, others, onMargin }: Props): JSX.Element {
  const t = useT();
  const colorOf = (name: Name): Color => {
    if (name === chosen) return "loss";
    if (name === "hinge") return "rival";
    return name === "errors" ? "data" : "muted";
  };
  return (
    <Chart
      title={t("curves")}
      x={MARGINS}
      y={[-0.75, 5.2]}
      yTicks={[0, 1, 2, 3, 4, 5]}
      xLabel={t("margin")}
      yLabel={t("loss")}
      height={300}
    >
      <Rule x={0} />
      <Rule x={margin} color="model" />
      <Label at={[0, 5]} text={t("misclassified")} side="left" color="muted" />
      <Label at={[0, 5]} text={t("correct")} side="right" color="muted" />
      {NAMES.map((name, k) => (
        <g key={name}>
          <Curve points={curves[k]} color={colorOf(name)} width={name === chosen ? 3 : 1.5} />
          <Label {...LABELS[name]} text={t(`shaded.${name}`)} color={colorOf(name)} />
        </g>
      ))}
      <Points points={paid.map((loss) => [margin, loss])} color="model" radius={4.5} />
      <Points
        points={others.margins.map((other) => [other, -0.42])}
        labels={others.labels}
        radius={3}
        opacity={0.6}
      />
      <Handle at={[margin, -0.42]} axis="x" name={t("margin")} onMove={([to]) => onMargin(to)} />
    </Chart>
  );
}

import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Band, Chart, Curve, Label, type Point, Points } from "../../../marks/index.ts";
import { MARGINS, type Response } from "./losses.ts";

const LABEL_PLACES: Record<string, Point> = {
  perceptron: [-1.9, 0.5],
  hinge: [-2.1, 4.2],
  logistic: [3.1, 0.3],
  "squared-margin": [1.8, 3.4],
};

interface Props {
  curves: Record<string, Point[]>;
  responses: Response[];
}

/** The losses on one axis, with z riding on each. */
export function LossChart({ curves, responses }: Props): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("losses")}
      x={[MARGINS[0], MARGINS[1] + 0.15]}
      y={[-0.15, 4.6]}
      xLabel={t("margin")}
      yLabel={t("loss")}
      xTicks={[-3, -2, -1, 0, 1, 2, 3]}
      yTicks={[0, 1, 2, 3, 4]}
      height={410}
    >
      <Band x={[MARGINS[0], 0]} opacity={0.05} />
      <Curve points={curves["zero-one"]} color="muted" width={3} />
      <Label at={[-3, 1]} text="0-1" color="muted" />
      {responses.map(({ loss, color }) => (
        <g key={loss}>
          <Curve
            points={curves[loss]}
            color={color}
            {...(loss === "squared-margin" && { dashed: true, width: 1.2 })}
          />
          <Label at={LABEL_PLACES[loss]} text={t(loss)} side="centre" color={color} />
        </g>
      ))}
      {responses.map(({ loss, color, margin, cost }) => (
        <Points
          key={loss}
          points={[[Math.min(margin, MARGINS[1]), cost]]}
          color={color}
          radius={6}
        />
      ))}
    </Chart>
  );
}

import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  Curve,
  Handle,
  type Point,
  Points,
  type Range,
  Rule,
} from "../../../marks/index.ts";
import { bestDegree, FLOOR, type Rung, TOP_DEGREE } from "./ladder.ts";

const DEGREES: Range = [-0.6, TOP_DEGREE + 0.6];
const EVEN = [0, 2, 4, 6, 8, 10, 12];

interface ErrorsProps {
  rungs: Rung[];
  /** For the reader's own points, the height of their chart: it sets the scale of the errors. */
  ownHeight?: number;
  degree: number;
  onDegree: (degree: number) => void;
}

export function Errors({ rungs, ownHeight, degree, onDegree }: ErrorsProps): JSX.Element {
  const t = useT();
  const train = rungs.map((rung, k): Point => [k, rung.train]);
  const test = rungs.map((rung, k): Point => [k, rung.test]);
  const unit = ownHeight ? (ownHeight / 5) ** 2 : 1;
  return (
    <Chart
      title={t("errors")}
      x={DEGREES}
      y={[1e-4 * unit, 1e3 * unit]}
      xTicks={EVEN}
      yTicks={ownHeight ? undefined : [0.001, 0.1, 10, 1000]}
      xLabel={t("degree")}
      yLabel={t("mse")}
      height={170}
      logY
    >
      {!ownHeight && (
        <Rule y={FLOOR} color="best" dashed label={t("floor")} labelAt={0} side="below" />
      )}
      <Rule x={degree} color="model" opacity={0.5} />
      <Curve points={train} color="data" dots label={t("train")} labelAt={0.5} side="below" />
      <Solution>
        <Curve points={test} color="loss" dots label={t("test")} labelAt={0.1} />
      </Solution>
      <Points points={[test[bestDegree(rungs)]]} color="best" radius={6} hollow />

      <Handle
        at={test[degree]}
        axis="x"
        snap={1}
        name={t("degree")}
        onMove={([k]) => onDegree(k)}
      />
    </Chart>
  );
}

/** A logarithm that keeps the sign: 0 stays at 0, and -10^6 goes to about -6. */
function signedLog(value: number): number {
  return Math.sign(value) * Math.log10(1 + Math.abs(value));
}

export function Weights({ weights }: { weights: number[] }): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("weights")}
      x={DEGREES}
      y={[-10, 10]}
      xTicks={EVEN}
      yTicks={[[-8, "−10⁸"], [-4, "−10⁴"], 0, [4, "10⁴"], [8, "10⁸"]]}
      xLabel={t("power")}
      height={105}
    >
      <Bars points={weights.map((weight, j) => [j, signedLog(weight)])} />
    </Chart>
  );
}

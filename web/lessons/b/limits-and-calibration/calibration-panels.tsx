import type { JSX } from "preact";
import { type Bin, useT } from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import { SCORES, type Sigmoid } from "./calibration.ts";

export const SLOPES: Range = [0.3, 12];
const UNIT: Range = [-0.04, 1.04];
const HEIGHT = 280;
/** The knob that sets A stands where the log-odds are 1, and the probability is sigma(1). */
const KNOB_HEIGHT = 0.731;

function Dots({ bins }: { bins: Bin[] }): JSX.Element {
  const filled = bins.filter(({ size }) => size > 0);
  return (
    <Points
      points={filled.map(({ meanKey, mean }): Point => [meanKey ?? 0, mean ?? 0])}
      radius={filled.map(({ size }) => 1.5 + 0.3 * Math.sqrt(size))}
      opacity={0.75}
    />
  );
}

interface Props {
  sigmoid: Sigmoid;
  curve: Point[];
  heldOutBins: Bin[];
  bins: Bin[];
  onMove: (sigmoid: [number, number]) => void;
}

/** The sigmoid to drag, and the reliability diagram that grades it. */
export function CalibrationPanels(props: Props): JSX.Element {
  const { sigmoid, curve, heldOutBins, bins, onMove } = props;
  const t = useT();
  const [B, A] = sigmoid;
  const middle = -B / A;
  const observed = bins.flatMap(({ meanKey, mean }): Point[] =>
    meanKey === null || mean === null ? [] : [[meanKey, mean]],
  );

  function steepen([score]: Point): void {
    const slope = clamp(1 / Math.max(score - middle, 1e-3), SLOPES);
    onMove([-slope * middle, slope]);
  }

  return (
    <Panels shares={[1.3, 1]}>
      <Chart
        title={t("map")}
        x={SCORES}
        y={UNIT}
        xLabel={t("score")}
        yLabel={t("probability")}
        height={HEIGHT}
      >
        <Dots bins={heldOutBins} />
        <Label at={[SCORES[0], 0.93]} text={t("heldOut")} side="right" />
        <Curve points={curve} width={2.5} />
        <Label at={[SCORES[1], 0.25]} text="σ(Af + B)" side="left" color="model" />
        <Handle
          at={[middle, 0.5]}
          axis="x"
          name={t("shift")}
          label="B"
          side="left"
          onMove={([score]) => onMove([-A * score, A])}
        />
        <Handle
          at={[middle + 1 / A, KNOB_HEIGHT]}
          axis="x"
          name={t("steepen")}
          label="A"
          side="left"
          onMove={steepen}
        />
      </Chart>
      <Chart
        title={t("reliability")}
        x={UNIT}
        y={UNIT}
        xLabel={t("claimed")}
        yLabel={t("observed")}
        height={HEIGHT}
        equal
      >
        <Curve
          points={[
            [0, 0],
            [1, 1],
          ]}
          color="best"
          width={1.5}
          dashed
        />
        <Label at={[1, 0.04]} text={t("honest")} side="left" color="best" />
        <Segments from={observed} to={observed.map(([p]): Point => [p, p])} width={3} />
        <Curve points={observed} width={1.5} />
        <Dots bins={bins} />
      </Chart>
    </Panels>
  );
}

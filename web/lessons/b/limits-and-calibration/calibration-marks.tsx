import type { JSX } from "preact";
import { type Bin, Given, Harmless, Solution, useT } from "../../../kit/index.ts";
import {
  Band,
  Curve,
  clamp,
  Handle,
  Label,
  Line,
  type Point,
  Points,
  Segments,
} from "../../../marks/index.ts";
import { type Judgement, SCORES, type Sigmoid, SLOPES } from "./calibration.ts";

/** The knob that sets A stands where the log-odds are 1, and the probability is sigma(1). */
const KNOB_HEIGHT = 0.731;

function meansOf(bins: Bin[]): Point[] {
  return bins.flatMap(({ meanKey, mean }): Point[] =>
    meanKey === null || mean === null ? [] : [[meanKey, mean]],
  );
}

function Dots({ bins }: { bins: Bin[] }): JSX.Element {
  const radii = bins.flatMap(({ size }) => (size > 0 ? 2 + 0.25 * Math.sqrt(size) : []));
  return <Points points={meansOf(bins)} radius={radii} opacity={0.75} />;
}

interface ReliabilityProps extends Judgement {
  claim: number;
  onMove: (claim: number) => void;
}

/** The reliability diagram, with a knob that chooses one of its bins. */
export function Reliability({ bins, bin, claim, onMove }: ReliabilityProps): JSX.Element {
  const t = useT();
  const observed = meansOf(bins);
  const inPercent = (share: number | null): number => Math.round(100 * (share ?? 0));
  const verdict = { claimed: inPercent(bin.meanKey), observed: inPercent(bin.mean) };
  return (
    <g>
      <Band x={[bin.from, bin.to]} color="model" opacity={0.14} />
      <Line coefficients={[0, 1]} color="muted" width={1.5} dashed />
      <Label at={[1.05, 0.15]} text={t("honest")} side="left" color="muted" />
      <Segments from={observed} to={observed.map(([p]): Point => [p, p])} width={3.5} />
      <Curve points={observed} color="data" width={1} />
      <Dots bins={bins} />
      <Harmless>
        <Label
          at={[0, 0.93]}
          text={bin.size > 0 ? t("verdict", verdict) : t("emptyBin")}
          side="right"
          color="model"
        />
      </Harmless>
      <Handle at={[claim, 0.02]} axis="x" name={t("field.claim")} onMove={([to]) => onMove(to)} />
    </g>
  );
}

interface SigmoidProps {
  sigmoid: Sigmoid;
  curve: Point[];
  heldOutBins: Bin[];
  bin: Bin;
  onMove: (sigmoid: [number, number]) => void;
}

/** The sigmoid to drag, over the shares of positives that it should pass through. */
export function Squashing({ sigmoid, curve, heldOutBins, bin, onMove }: SigmoidProps): JSX.Element {
  const t = useT();
  const [B, A] = sigmoid;
  const middle = -B / A;

  function steepen([score]: Point): void {
    const slope = clamp(1 / Math.max(score - middle, 1e-3), SLOPES);
    onMove([-slope * middle, slope]);
  }

  return (
    <g>
      <Band y={[bin.from, bin.to]} color="model" opacity={0.14} />
      <Solution>
        <Dots bins={heldOutBins} />
        <Label at={[SCORES[1], 0.12]} text={t("heldOut")} side="left" />
      </Solution>
      <Given>
        <Curve points={curve} width={2.5} />
      </Given>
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
    </g>
  );
}

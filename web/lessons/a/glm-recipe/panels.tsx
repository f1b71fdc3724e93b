import type { JSX } from "preact";
import { Solution, useT } from "../../../kit/index.ts";
import {
  Band,
  Bars,
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  Label,
  linspace,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import type { BasicFamily } from "../../shared/outcomes.tsx";
import { SHARES, type Stride } from "./newton-run.ts";
import type { Noise } from "./scenery.ts";

/** The family's distribution of y at a few scores, each lying on its side. */
export function Noises({ family, noises }: { family: BasicFamily; noises: Noise[] }): JSX.Element {
  const width = 0.7 * (noises[1].score - noises[0].score);
  return (
    <g>
      {noises.map(({ score, outline }, i) => {
        const points = outline.map(([share, y]): Point => [score - width * share, y]);
        const ends = [outline[0], outline[outline.length - 1]].map(([, y]): Point => [score, y]);
        const thickness =
          family === "binomial" ? 0.2 : (0.8 * (ends[1][1] - ends[0][1])) / (outline.length - 1);
        return (
          <g key={i}>
            <Curve points={ends} width={1} opacity={0.5} />
            {family === "gaussian" ? (
              <Curve points={points} fill={0.25} width={0} closed />
            ) : (
              <Bars {...{ points, thickness }} baseline={score} opacity={0.3} horizontal />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The change in J, in units of the drop that the parabola promises. */
const CHANGES: Range = [-1.5, 1.1];
/** A loss that is off the chart waits at the top. */
const IN_VIEW: Range = [-1.35, 0.85];
const SHARE_TICKS = [0, [0.25, "¼"], [0.5, "½"], 1] as const;
const PARABOLA = linspace(SHARES, 27).map((part): Point => [part, part * part - 2 * part]);

interface StrideProps {
  stride: Stride;
  /** The share of the full step that is shown, and the loss there. */
  part: number;
  value: number;
  onMove: (part: number) => void;
}

/** The loss along one Newton step, beside the parabola that the step trusted. */
export function StridePanel({ stride, part, value, onMove }: StrideProps): JSX.Element {
  const t = useT();
  const { number, before, promised, profile, share } = stride;
  const changeTo = (loss: number): number => (promised ? (loss - before.value) / promised : 0);
  const refused = [1, 1 / 2, 1 / 4, 1 / 8].filter((tried) => tried > share);
  return (
    <Chart
      title={t(promised ? "stride" : "tinyStride", { n: number })}
      x={[-0.02, SHARES[1]]}
      y={CHANGES}
      xTicks={SHARE_TICKS}
      yTicks={[[0, format(before.value, 2)]]}
      xLabel={t("part")}
      yLabel={t("loss")}
      height={105}
    >
      <Band y={[0, CHANGES[1]]} opacity={0.08} />
      <Label at={[SHARES[1], 0.28]} text={t("worse")} side="left" gap={2} color="muted" />
      {promised > 0 && (
        <g>
          <Curve points={PARABOLA} color="rival" width={1.5} dashed />
          <Label at={[SHARES[1], -0.5]} text={t("parabola")} side="left" gap={2} color="rival" />
        </g>
      )}
      <Solution>
        <Curve
          points={profile.map(([at, loss]) => [at, changeTo(loss)])}
          color="loss"
          width={2.5}
        />
        <Points points={refused.map((tried) => [tried, IN_VIEW[1]])} shape="cross" radius={4} />
      </Solution>
      <Handle
        at={[part, clamp(changeTo(value), IN_VIEW)]}
        axis="x"
        name={t("part")}
        onMove={([to]) => onMove(to)}
      />
    </Chart>
  );
}

import type { JSX } from "preact";
import { type Engine, useT } from "../../../kit/index.ts";
import {
  along,
  Bars,
  Chart,
  Curve,
  Label,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import { ClassChart } from "../../shared/logit-bars.tsx";

type Softmax = ReturnType<Engine["softmax"]>;

export const LOGITS: Range = [-6, 6];

const LOSSES = [
  { name: "crossEntropy", color: "loss", offset: -0.23 },
  { name: "squared", color: "rival", offset: 0.23 },
] as const;

interface SliceProps {
  /** The losses as the true class's logit varies and the others stay. */
  slice: (Softmax & { at: number })[];
  now: Softmax;
  label: number;
  at: number;
}

/** Both losses along the true class's logit, each with its tangent. */
export function SlicePanel({ slice, now, label, at }: SliceProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("slice")}
      x={LOGITS}
      y={[-0.5, 13]}
      xLabel={t("logitOf", { k: label + 1 })}
      yLabel={t("loss")}
      height={290}
    >
      {LOSSES.map(({ name, color }) => {
        const here: Point = [at, now[name].value];
        const tangent = [-1.6, 1.6].map((run) => along(here, [1, now[name].gradient[label]], run));
        return (
          <g key={name}>
            <Curve points={slice.map((each) => [each.at, each[name].value])} color={color} />
            <Curve points={tangent} color={color} width={7} opacity={0.25} />
            <Points points={[here]} color={color} />
          </g>
        );
      })}
      <Label
        at={[LOGITS[0] + 0.5, Math.max(slice[0].crossEntropy.value, 2.6)]}
        text={t("crossEntropy")}
        side="right"
        color="loss"
      />
      <Label
        at={[LOGITS[0], slice[0].squared.value + 0.55]}
        text={t("squared")}
        color="rival"
        side="right"
      />
    </Chart>
  );
}

function twoPlaces(value: number): string {
  return Math.abs(value) < 0.005 ? "0.00" : value.toFixed(2).replace("-", "−");
}

/** The slope of each loss along each logit. */
export function GradientPanel({ now, names }: { now: Softmax; names: string[] }): JSX.Element {
  const t = useT();
  return (
    <ClassChart
      title={t("gradient")}
      names={names}
      y={[-1.2, 1.35]}
      yLabel={t("slope")}
      height={290}
    >
      {LOSSES.map(({ name, color, offset }) => {
        const ends = now[name].gradient.map((entry, k): Point => [k + offset, entry]);
        return (
          <g key={name}>
            <Bars points={ends} thickness={0.4} color={color} />
            {ends.map((end, k) => (
              <Label
                key={k}
                at={end}
                text={twoPlaces(end[1])}
                side={end[1] < 0 ? "below" : "above"}
                gap={3}
                size={12}
                color={color}
              />
            ))}
            <Label
              at={[1, 1.25]}
              text={t(name)}
              side={offset < 0 ? "left" : "right"}
              color={color}
            />
          </g>
        );
      })}
    </ClassChart>
  );
}

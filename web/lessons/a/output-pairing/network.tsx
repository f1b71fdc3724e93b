import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Arrow,
  Band,
  Chart,
  format,
  Label,
  type Point,
  Points,
  Segments,
} from "../../../marks/index.ts";
import type { Runner } from "./learners.ts";

const MIDDLE = 6.2;

function layer(x: number, size: number): Point[] {
  return Array.from({ length: size }, (_, i) => [x, MIDDLE + 1.15 * (i - (size - 1) / 2)]);
}

const LAYERS = [layer(0.7, 3), layer(2.5, 4), layer(4.3, 3), layer(6.6, 1)];
const OUTPUT: Point = [9, MIDDLE];

const WIRES = LAYERS.slice(1).flatMap((ends, i) =>
  LAYERS[i].flatMap((from) => ends.map((to) => ({ from, to }))),
);

/** A network as features under a GLM, and how much each loss sends back into it. */
export function Network({ runners }: { runners: Runner[] }): JSX.Element {
  const t = useT();
  const [logit] = LAYERS[3];
  return (
    <Chart title={t("network")} x={[0, 10]} y={[0, 10]} height={150} bare>
      <Band x={[0, 4.9]} y={[3.9, 10]} opacity={0.07} />
      <Band x={[5, 10]} y={[3.9, 10]} color="model" opacity={0.08} />
      <Label at={[2.45, 9.2]} text={t("features")} side="centre" color="muted" />
      <Label at={[7.5, 9.2]} text={t("head")} side="centre" color="model" />
      <Segments
        from={WIRES.map(({ from }) => from)}
        to={WIRES.map(({ to }) => to)}
        color="muted"
        width={1}
      />
      <Arrow from={logit} to={[OUTPUT[0] - 0.2, MIDDLE]} width={1.2} />
      <Points points={LAYERS.slice(0, 3).flat()} color="muted" radius={4.5} />
      <Points points={[logit, OUTPUT]} color="model" />
      <Label at={logit} text="z" side="below" color="model" />
      <Label at={[7.8, MIDDLE]} text="σ" gap={3} color="model" />
      <Label at={OUTPUT} text="ŷ" side="below" color="model" />
      {runners.map(({ name, color, slope }, i) => {
        const height = 2.7 - 1.7 * i;
        return (
          <g key={name}>
            <Arrow
              from={[logit[0], height]}
              to={[0.4, height]}
              color={color}
              width={0.4 + 8 * Math.abs(slope)}
              opacity={0.8}
            />
            <Label
              at={[logit[0] + 0.1, height]}
              text={format(slope, 2)}
              side="right"
              color={color}
            />
          </g>
        );
      })}
    </Chart>
  );
}

import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Band, Chart, Curve, Label, type Point, Points, Segments } from "../../../marks/index.ts";

interface Props {
  /** Each unit's output against x, both within [-1, 1]. */
  unitGraphs: Point[][];
  weights: number[];
}

const MIDDLE = 0.46;
const INPUT: Point = [0.05, MIDDLE];
const OUTPUT: Point = [0.93, MIDDLE];
/** Where the small graphs stand, and the height that they share. */
const LAYER = { centre: 0.42, halfWidth: 0.14, height: 0.9 };

/** The network: x feeds the frozen units, and the head adds them up. */
export function Diagram({ unitGraphs, weights }: Props): JSX.Element {
  const t = useT();
  const { centre, halfWidth } = LAYER;
  const pitch = LAYER.height / Math.max(weights.length, 6);
  const rows = weights.map((_, k) => MIDDLE + pitch * ((weights.length - 1) / 2 - k));
  const largest = Math.max(...weights.map(Math.abs)) || 1;
  const shrunk = (graph: Point[], row: number): Point[] =>
    graph
      .filter((_, i) => i % 3 === 0)
      .map(([x, y]) => [centre + halfWidth * x, row + 0.36 * pitch * y]);
  return (
    <Chart title={t("network")} x={[0, 1]} y={[0, 1]} height={300} bare>
      <Segments
        from={rows.map(() => INPUT)}
        to={rows.map((row) => [centre - halfWidth - 0.03, row])}
        color="muted"
        width={1}
        opacity={0.4}
      />
      {rows.map((row, k) => (
        <g key={k}>
          <Band
            x={[centre - halfWidth - 0.02, centre + halfWidth + 0.02]}
            y={[row - 0.45 * pitch, row + 0.45 * pitch]}
            opacity={0.1}
          />
          <Curve points={shrunk(unitGraphs[k], row)} color="data" width={1.3} opacity={0.75} />
          <Segments
            from={[[centre + halfWidth + 0.03, row]]}
            to={[OUTPUT]}
            color="model"
            width={Number((0.6 + (3.4 * Math.abs(weights[k])) / largest).toFixed(1))}
            opacity={0.75}
          />
        </g>
      ))}
      <Points points={[INPUT]} radius={6} />
      <Points points={[OUTPUT]} color="model" radius={8} />
      <Label at={INPUT} text="x" gap={16} />
      <Label at={OUTPUT} text="h" color="model" gap={18} />
      <Label at={[centre, 0.96]} text={t("frozen")} side="centre" color="muted" />
      <Label at={[0.82, 0.96]} text={t("fitted")} side="centre" color="model" />
    </Chart>
  );
}

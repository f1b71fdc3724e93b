import type { JSX } from "preact";
import { type SvmFit, useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Label,
  type Point,
  Points,
  type Range,
  zip,
} from "../../../marks/index.ts";
import type { Cases } from "./cases.ts";

export const MARGINS: Range = [-2.5, 4];

const STAIR: Point[] = [
  [MARGINS[0], 1],
  [1, 1],
  [1, 0],
  [MARGINS[1], 0],
];

/** Marks the points that the reader has moved, so that they can be found in every chart. */
export function Dragged({ points }: { points: Point[] }): JSX.Element {
  return <Points points={points} radius={10} opacity={0.3} />;
}

function ByCase(props: { points: Point[] } & Pick<Props, "cases" | "dragged">): JSX.Element {
  const { points, cases, dragged } = props;
  const of = (rows: number[]): Point[] => rows.map((i) => points[i]);
  return (
    <g>
      <Dragged points={of(dragged)} />
      <Points points={of(cases.clear)} color="muted" radius={3} opacity={0.6} />
      <Points points={of(cases.capped)} color="loss" radius={3} />
      <Points points={of(cases.kerb)} color="model" radius={5} />
    </g>
  );
}

interface Props {
  fit: SvmFit;
  C: number;
  cases: Cases;
  hinge: Point[];
  dragged: number[];
}

/** Every point twice over its margin: what it pays, and how hard it pushes. */
export function MarginPanels({ fit, C, cases, hinge, dragged }: Props): JSX.Element {
  const t = useT();
  const shares = fit.multipliers.map((multiplier) => multiplier / C);
  const count = (name: keyof Cases): string => t(name, { n: cases[name].length });
  return (
    <>
      <Chart title={t("pays")} x={MARGINS} y={[-0.3, 3.6]} yLabel={t("slack")} height={150}>
        <Band x={[-1, 1]} color="model" opacity={0.08} />
        <Curve points={hinge} color="loss" width={1} />
        <ByCase points={zip(fit.margins, fit.slacks)} cases={cases} dragged={dragged} />
        <Label at={[0, 3.2]} text={t("street")} side="centre" color="model" />
        <Label at={[2.6, 0.2]} text="max(0, 1 − t)" color="loss" />
      </Chart>
      <Chart
        title={t("pushes")}
        x={MARGINS}
        y={[-0.12, 1.35]}
        xLabel={t("margin")}
        yLabel={t("multiplier")}
        yTicks={[0, [1, "C"]]}
        height={150}
      >
        <Band x={[-1, 1]} color="model" opacity={0.08} />
        <Curve points={STAIR} color="muted" width={1} />
        <ByCase points={zip(fit.margins, shares)} cases={cases} dragged={dragged} />
        <Label at={[-0.7, 1]} text={count("capped")} gap={9} color="loss" />
        <Label at={[1, 0.6]} text={count("kerb")} side="right" gap={10} color="model" />
        <Label at={[2.6, 0]} text={count("clear")} gap={9} color="muted" />
      </Chart>
    </>
  );
}

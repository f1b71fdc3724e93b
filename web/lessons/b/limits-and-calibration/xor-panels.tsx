import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Contours,
  clamp,
  HalfPlane,
  Panels,
  Points,
  Shade,
  zip,
} from "../../../marks/index.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import { SIDE, type XorResult } from "./xor.ts";

const HEIGHT = 280;

interface Props extends XorResult {
  line: readonly number[];
  product: number;
  onMove: (line: [number, number, number]) => void;
}

/** One boundary seen twice: bent among the inputs, and flat once x1 x2 has an axis. */
export function XorPanels(props: Props): JSX.Element {
  const { table, scores, flatScores, errors, line, product, onMove } = props;
  const t = useT();
  const { x1, x2, y, phi1 } = table.columns;
  const inView = flatScores.map((score) => clamp(score, [-4.3, 4.3]));
  const [inputs, lifted] = [zip(x1, x2), zip(inView, phi1)];
  const isWrong = (_: unknown, i: number): boolean => errors[i] > 0;
  const flat = [0, 1, product];
  return (
    <Panels>
      <Chart title={t("inputs")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={HEIGHT} equal>
        <Shade of={scores} levels={[0]} color="pos" opacity={0.08} />
        <Shade of={scores} levels={[0]} color="neg" opacity={0.08} below />
        <Boundary coefficients={line} width={1} dashed />
        <Contours of={scores} levels={[0]} color="model" width={2.2} />
        <Points points={inputs.filter(isWrong)} radius={12} color="loss" hollow />
        <Points points={inputs} labels={y} />
        <BoundaryHandles coefficients={line} onMove={onMove} />
      </Chart>
      <Chart
        title={t("features")}
        x={[-4.5, 4.5]}
        y={[-1.7, 1.7]}
        xLabel="w₁x₁ + w₂x₂ + b"
        yLabel="x₁x₂"
        yTicks={[-1, 0, 1]}
        height={HEIGHT}
      >
        <HalfPlane coefficients={flat} />
        <Boundary coefficients={flat} width={2.2} />
        <Points points={lifted.filter(isWrong)} radius={12} color="loss" hollow />
        <Points points={lifted} labels={y} />
      </Chart>
    </Panels>
  );
}

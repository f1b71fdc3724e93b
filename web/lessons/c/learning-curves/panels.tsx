import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  Handle,
  Label,
  logspace,
  type Point,
  Points,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { COEFFICIENT, expected, FEATURES, type Fits, SIZES, type Stop } from "./samples.ts";

const SMOOTH = logspace([SIZES[0], SIZES[SIZES.length - 1]], 40);
const CEILING = 6.5;
const DOTS = 12;
const ERRORS = [
  { error: "train", color: "model" },
  { error: "test", color: "loss" },
] as const;

interface Props {
  n: number;
  used: number;
  fits: Fits;
}

export function Curves(props: Props & { stops: Stop[]; onSize(n: number): void }): JSX.Element {
  const { n, used, fits, stops, onSize } = props;
  const t = useT();
  const now = expected(n, used);
  const choose = ([size]: Point): void => onSize(size);
  const column = (size: number, errors: number[]): Point[] => errors.map((y) => [size, y]);
  return (
    <Chart
      title={t("curves")}
      x={[12, 215]}
      y={[0, CEILING]}
      logX
      xTicks={[15, 20, 30, 50, 100, 200]}
      xLabel={t("n")}
      yLabel={t("error")}
      height={330}
      onPress={choose}
    >
      <Band y={[0, 1]} opacity={0.1} />
      <Label at={[210, 0.25]} text={t("noise")} side="left" color="muted" />
      {now.floor > 1 && (
        <>
          <Band y={[1, now.floor]} color="rival" opacity={0.12} />
          <Label at={[210, 1.25]} text={t("bias")} side="left" color="rival" />
        </>
      )}
      {ERRORS.map(({ error, color }) => (
        <g key={error}>
          <Points
            points={stops.flatMap((stop) => column(stop.n, stop.few[error].slice(0, DOTS)))}
            {...{ color, radius: 2, opacity: 0.25 }}
          />
          <Curve
            points={SMOOTH.map((size) => [size, expected(size, used)[error]])}
            {...{ color, width: 1, dashed: true }}
          />
          <Curve points={stops.map((stop) => [stop.n, stop[error]])} color={color} width={2.5} />
          <Points points={column(n, fits[error])} color={color} radius={3} opacity={0.6} />
        </g>
      ))}
      <Label at={[16, expected(16, used).test + 0.3]} text={t("test")} side="right" color="loss" />
      <Label at={[19, expected(19, used).train]} text={t("train")} side="below" color="model" />
      <Rule x={n} />
      <Handle
        at={[n, 0.92 * CEILING]}
        axis="x"
        name={t("n")}
        label={`n = ${n}`}
        side={n < 100 ? "right" : "left"}
        onMove={choose}
      />
    </Chart>
  );
}

/** Each sample's estimates stand side by side, in a slot for each feature. */
export function Estimates({ n, used, fits }: Props): JSX.Element {
  const t = useT();
  const count = fits.coefficients.length;
  const dots = fits.coefficients.flatMap((row, k) =>
    row.map((value, j): Point => [j + 0.75 + (0.5 * k) / (count - 1), value]),
  );
  const numbers = Array.from({ length: FEATURES }, (_, j) => j + 1);
  const absent = numbers.slice(used);
  return (
    <Chart
      title={t("estimates", { count, n })}
      x={[0.4, FEATURES + 0.6]}
      y={[-0.7, 1.7]}
      xTicks={numbers}
      yTicks={[0, 0.5, 1]}
      xLabel={t("feature")}
      yLabel={t("coefficient")}
      height={160}
    >
      <Segments
        from={absent.map((j) => [j, 0])}
        to={absent.map((j) => [j, COEFFICIENT])}
        color="rival"
        width={3}
      />
      <Points points={dots} color="model" radius={2} opacity={0.6} />
      <Rule y={COEFFICIENT} color="best" width={1.5} dashed />
      <Label at={[FEATURES + 0.6, 1.45]} text={t("truth")} side="left" color="best" />
    </Chart>
  );
}

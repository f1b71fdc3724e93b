import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  clamp,
  Handle,
  Label,
  logspace,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { expected, type Fits, type Source, type Stop } from "./samples.ts";

const TICKS = [5, 10, 15, 20, 30, 50, 100, 200];
const ERRORS = [
  { error: "train", color: "model" },
  { error: "test", color: "loss" },
] as const;

interface Props {
  n: number;
  source: Source;
  fits: Fits;
}

const column = (size: number, errors: number[]): Point[] => errors.map((y) => [size, y]);

/** What the explanation derives for the simulation: the floor, and the two curves. */
function Theory({ used, range }: { used: number; range: Range }): JSX.Element {
  const t = useT();
  const { floor } = expected(range[1], used);
  return (
    <>
      <Band y={[0, 1]} opacity={0.1} />
      <Label at={[210, 0.25]} text={t("noise")} side="left" color="muted" />
      {floor > 1 && (
        <>
          <Band y={[1, floor]} color="rival" opacity={0.12} />
          <Label at={[210, 1.35]} text={t("bias")} side="left" color="rival" />
        </>
      )}
      {ERRORS.map(({ error, color }) => (
        <Curve
          key={error}
          points={logspace(range, 40).map((size) => [size, expected(size, used)[error]])}
          {...{ color, width: 1, dashed: true }}
        />
      ))}
    </>
  );
}

function Measured({ stops, labelAt }: { stops: Stop[]; labelAt: number }): JSX.Element {
  const t = useT();
  return (
    <>
      {ERRORS.map(({ error, color }) => (
        <g key={error}>
          <Points
            points={stops.flatMap((stop) => column(stop.n, stop.few[error]))}
            {...{ color, radius: 2, opacity: 0.25 }}
          />
          <Curve points={stops.map((stop) => [stop.n, stop[error]])} color={color} width={2.5} />
        </g>
      ))}
      {stops
        .filter((stop) => stop.n === labelAt)
        .map(({ n, train, test }) => (
          <g key={n}>
            <Label at={[n, test]} text={t("test")} gap={14} color="loss" />
            <Label at={[n, train]} text={t("train")} side="below" color="model" />
          </g>
        ))}
    </>
  );
}

export function Curves(props: Props & { stops?: Stop[]; onSize(n: number): void }): JSX.Element {
  const { n, source, fits, stops, onSize } = props;
  const { sizes, ceiling, used, own } = source;
  const t = useT();
  const range: Range = [sizes[0], sizes[sizes.length - 1]];
  const choose = ([size]: Point): void => onSize(clamp(size, range));
  const backdrop = useMemo(
    () => (
      <>
        {!own && <Theory {...{ used, range }} />}
        <Measured stops={stops ?? []} labelAt={sizes[Math.floor(0.6 * sizes.length)]} />
      </>
    ),
    [source, stops],
  );
  return (
    <Chart
      title={t("curves")}
      x={[range[0] / 1.08, range[1] * 1.08]}
      y={[0, ceiling]}
      logX
      xTicks={[...range, ...TICKS.filter((tick) => tick > 1.3 * range[0] && tick < range[1] / 1.3)]}
      xLabel={t("n")}
      yLabel={t("error")}
      height={330}
      onPress={choose}
    >
      {backdrop}
      {ERRORS.map(({ error, color }) => (
        <Points
          key={error}
          points={column(n, fits[error])}
          color={color}
          radius={3}
          opacity={0.6}
        />
      ))}
      <Rule x={n} />
      <Handle
        at={[n, 0.92 * ceiling]}
        axis="x"
        name={t("n")}
        label={`n = ${n}`}
        side={n < range[1] / 2 ? "right" : "left"}
        onMove={choose}
      />
    </Chart>
  );
}

/** Each sample's estimates stand side by side, in a slot for each feature. */
export function Estimates({ n, source, fits }: Props): JSX.Element {
  const { own, used, goals, slopes, table } = source;
  const t = useT();
  const count = fits.coefficients.length;
  const dots = fits.coefficients.flatMap((row, k) =>
    row.map((value, j): Point => [j + 0.75 + (0.5 * k) / (count - 1), value]),
  );
  const numbers = table.features.map((_, j) => j + 1);
  const missed = goals.map((goal, j): Point => [j + 1, goal]).slice(used);
  const end = numbers.length + 0.6;
  const color = own ? "data" : "best";
  return (
    <Chart
      title={t("estimates", { count, n })}
      x={[0.4, end]}
      y={slopes}
      xTicks={numbers.length <= 12 ? numbers : undefined}
      yTicks={own ? undefined : [0, 0.5, 1]}
      xLabel={t("feature")}
      yLabel={t("coefficient")}
      height={160}
    >
      <Segments from={missed.map(([j]) => [j, 0])} to={missed} color="rival" width={3} />
      <Points points={dots} color="model" radius={2} opacity={0.6} />
      <Segments
        from={goals.map((goal, j) => [j + 0.6, goal])}
        to={goals.map((goal, j) => [j + 1.4, goal])}
        color={color}
      />
      <Label at={[end, slopes[1]]} text={t(own ? "whole" : "truth")} side="left" color={color} />
    </Chart>
  );
}

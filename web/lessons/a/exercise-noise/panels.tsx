import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  type Color,
  Curve,
  format,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import type { ConstantFit } from "./constant.ts";

export const RESIDUAL: Range = [-6, 6];
const VALUE: Range = [0.7, 220];
const COLORS: Record<ConstantFit["name"], Color> = {
  squared: "rival",
  huber: "model",
  absolute: "data",
};

interface RowProps {
  fit: ConstantFit;
  values: readonly number[];
  level: number;
}

/** One loss's fit, with a bar for each reading's pull. The bars are scaled to the row's longest. */
function FitRow({ fit: { name, estimate, pulls }, values, level }: RowProps): JSX.Element {
  const t = useT();
  const color = COLORS[name];
  const longest = Math.max(...pulls.map(Math.abs), 1e-9);
  const feet = values.map((value): Point => [value, level]);
  const tips = values.map((value, i): Point => [value, level + (0.3 * pulls[i]) / longest]);
  const last = values.length - 1;
  return (
    <g>
      <Rule y={level} color={color} opacity={0.5} />
      <Segments from={feet} to={tips} width={7} opacity={0.55} />
      <Label
        at={[values[last], level - 0.16]}
        text={t("pull", { pull: pulls[last] })}
        side={values[last] > 12 ? "centre" : "right"}
        color="loss"
      />
      <Points points={[[estimate, level]]} color={color} radius={6} />
      <Label
        at={[estimate, level]}
        text={`${t(name)} ${format(estimate)}`}
        side="above"
        gap={28}
        color={color}
      />
    </g>
  );
}

interface PullProps {
  fits: readonly ConstantFit[];
  values: readonly number[];
  onMove: (last: number) => void;
}

export function PullPanel({ fits, values, onMove }: PullProps): JSX.Element {
  const t = useT();
  const top = 3.05;
  const points = values.map((value): Point => [value, top]);
  return (
    <Chart
      title={t("fits")}
      x={VALUE}
      y={[-0.5, 3.5]}
      xLabel={t("value")}
      xTicks={[1, 2, 4, 10, 30, 100]}
      yTicks={[]}
      height={340}
      logX
    >
      <Segments
        from={points}
        to={values.map((v): Point => [v, -0.5])}
        color="muted"
        opacity={0.3}
      />
      {fits.map((fit, k) => (
        <FitRow key={fit.name} fit={fit} values={values} level={2 - k} />
      ))}
      <Points points={points.slice(0, -1)} />
      <Handle
        at={points[points.length - 1]}
        axis="x"
        color="data"
        name={t("last")}
        label={format(values[values.length - 1])}
        onMove={([last]) => onMove(last)}
      />
    </Chart>
  );
}

interface ShapeProps {
  /** Each loss, or its noise density, against the residual. */
  curves: Record<ConstantFit["name"], Point[]>;
  densities: boolean;
  /** Huber's curve at r = delta. */
  joint: Point;
  onMove: (delta: number) => void;
}

export function ShapePanel({ curves, densities, joint, onMove }: ShapeProps): JSX.Element {
  const t = useT();
  const [delta] = joint;
  const names = densities
    ? { squared: t("gaussian"), absolute: t("laplace") }
    : { squared: t("squared"), absolute: t("absolute") };
  return (
    <Chart
      title={t(densities ? "noises" : "losses")}
      x={RESIDUAL}
      y={densities ? [1e-6, 2] : [-1, 14]}
      xLabel={t("residual")}
      yLabel={t(densities ? "density" : "loss")}
      height={340}
      yTicks={densities ? [1e-6, 1e-4, 0.01, 1] : undefined}
      logY={densities}
    >
      <Band x={[-delta, delta]} color="model" opacity={0.07} />
      <Curve
        points={curves.squared}
        color={COLORS.squared}
        width={1.4}
        label={names.squared}
        labelAt={0.02}
        side="right"
        dashed
      />
      <Curve points={curves.absolute} color={COLORS.absolute} width={1.4} dashed />
      <Label at={densities ? [-6, 0.03] : [-6, 2.3]} text={names.absolute} side="right" />
      <Curve points={curves.huber} width={2.6} label={t("huber")} labelAt={0.98} side="left" />
      <Handle at={joint} axis="x" name={t("delta")} label="δ" onMove={([to]) => onMove(to)} />
    </Chart>
  );
}

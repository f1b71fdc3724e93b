import type { JSX } from "preact";
import { type BiasVariance, Solution, useT } from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  type Point,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { TOP_DEGREE, type World, XS } from "./split.ts";

const HEIGHT = 215;

function outline(lower: number[], upper: number[]): Point[] {
  return [...zip(XS, lower), ...zip(XS, upper).reverse()];
}

interface AlongProps {
  world: World;
  along: BiasVariance;
  probe: number;
  total: number;
  onProbe: (point: Point) => void;
}

export function ErrorAlong({ world, along, probe, total, onProbe }: AlongProps): JSX.Element {
  const { setting, data } = world;
  const t = useT();
  const floor = setting.noise ** 2;
  const ceiling = 2 * setting.errors[1];
  const withBias = along.biases.map((bias) => floor + bias ** 2);
  const withVariance = along.variances.map((variance, i) => withBias[i] + variance);
  const floors = XS.map(() => floor);
  return (
    <Chart
      title={t("along")}
      x={[-0.03, 1.03]}
      y={[0, ceiling]}
      xTicks={data.ticks.xTicks}
      xLabel="x"
      yLabel={t("error")}
      height={HEIGHT}
      onPress={onProbe}
    >
      <Band x={[0, 1]} y={[0, floor]} opacity={0.3} />
      <Curve points={outline(floors, withBias)} color="rival" fill={0.6} width={0} closed />
      <Curve points={outline(withBias, withVariance)} fill={0.7} width={0} closed />
      <Label at={[0.5, floor / 2]} text={t("part.noise")} side="centre" />
      <Rule x={probe} />
      <Handle
        at={[probe, Math.min(total, 0.95 * ceiling)]}
        axis="x"
        color="loss"
        name={t("probe")}
        onMove={onProbe}
      />
    </Chart>
  );
}

interface DegreeProps {
  world: World;
  degree: number;
  onDegree: (degree: number) => void;
}

export function ErrorByDegree({ world, degree, onDegree }: DegreeProps): JSX.Element {
  const { setting, rungs, best, data } = world;
  const t = useT();
  const floor = setting.noise ** 2;
  const ceiling = setting.errors[1];
  const choose = ([x]: Point): void => onDegree(Math.round(x));
  const top = (k: number): Point => [k, Math.min(rungs[k].total, 0.95 * ceiling)];
  return (
    <Chart
      title={t("byDegree", { n: data.points.length })}
      x={[-0.6, TOP_DEGREE + 0.6]}
      y={setting.errors}
      xTicks={rungs.map((_, k) => k)}
      xLabel={t("degree")}
      yLabel={t("error")}
      height={HEIGHT}
      onPress={choose}
    >
      <Solution>
        {rungs.map(({ bias, total }, k) => {
          const x = [k - 0.4, k + 0.4] as const;
          return (
            <g key={k} opacity={k === degree ? 1 : 0.6}>
              <Band x={x} y={[0, floor]} opacity={0.35} />
              <Band x={x} y={[floor, floor + bias]} color="rival" opacity={0.75} />
              <Band x={x} y={[floor + bias, total]} color="model" opacity={0.85} />
            </g>
          );
        })}
        {rungs[0].total > ceiling && (
          <Label at={[0, 0.5 * ceiling]} text={`↑${format(rungs[0].total, 2)}`} size={11} />
        )}
        <Label at={top(best)} text={t("least")} gap={14} color="best" />
        <Label
          at={[TOP_DEGREE + 0.6, 0.96 * ceiling]}
          text={t("part.variance")}
          side="left"
          color="model"
        />
        <Label
          at={[TOP_DEGREE + 0.6, 0.82 * ceiling]}
          text={t("part.bias")}
          side="left"
          color="rival"
        />
      </Solution>
      <Handle at={top(degree)} axis="x" snap={1} color="loss" name={t("degree")} onMove={choose} />
    </Chart>
  );
}

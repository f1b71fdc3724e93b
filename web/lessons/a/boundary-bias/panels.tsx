import type { JSX } from "preact";
import { type Summary, useT } from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  type Color,
  Curve,
  Handle,
  Label,
  linspace,
  type Point,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import type { Both } from "./redraws.ts";

export const ACROSS: Range = [-0.06, 1.06];
export const QUERIES = linspace([0, 1], 33);

const ROW_TOP = 0.3;
const SHADES = 10;

interface RowProps {
  keys: number[];
  weights: number[];
  query: number;
  onQuery: (query: number) => void;
}

/** One cell for each example, darker and more strongly tied to the query where its weight is larger. */
export function AttentionRow({ keys, weights, query, onQuery }: RowProps): JSX.Element {
  const t = useT();
  const heaviest = Math.max(...weights);
  const order = keys.map((_, i) => i).sort((i, j) => keys[i] - keys[j]);
  const cells = order.map((i, rank) => ({
    top: [(rank + 0.5) / keys.length, ROW_TOP] as Point,
    shade: Math.round((SHADES * weights[i]) / heaviest),
  }));
  const knob: Point = [query, 0.8];
  // Cells of one shade share a path.
  const layers = linspace([0, SHADES], SHADES + 1).map((shade) => {
    const tops = cells.filter((cell) => cell.shade === shade).map(({ top }) => top);
    const strength = shade / SHADES;
    return (
      <g key={shade}>
        <Bars points={tops} thickness={0.86 / keys.length} opacity={0.08 + 0.92 * strength} />
        {shade > 0 && (
          <Segments from={tops} to={tops.map(() => knob)} color="model" opacity={0.6 * strength} />
        )}
      </g>
    );
  });
  return (
    <Chart title={t("attention")} x={ACROSS} y={[0, 1]} xTicks={[]} yTicks={[]} height={70}>
      {layers}
      <Handle
        at={knob}
        axis="x"
        name={t("query")}
        label={t("query")}
        side={query < 0.7 ? "right" : "left"}
        onMove={([x]) => onQuery(x)}
      />
    </Chart>
  );
}

function Ribbon({ of, color }: { of: Summary[]; color: Color }): JSX.Element {
  const at = (deviations: number): Point[] =>
    of.map(({ mean, deviation }, i) => [QUERIES[i], mean + deviations * deviation]);
  return (
    <g>
      <Curve points={[...at(1), ...at(-1).reverse()]} closed color={color} fill={0.13} width={0} />
      <Curve points={at(0)} color={color} width={2.5} />
    </g>
  );
}

interface BiasProps {
  title: string;
  errors: Both<Summary[]> | undefined;
  query: number;
}

/** The mean error at every query, with one standard deviation on each side. */
export function Bias({ title, errors, query }: BiasProps): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={title}
      x={ACROSS}
      y={[-0.8, 0.8]}
      xLabel={t("query")}
      yLabel={t("error")}
      height={375}
    >
      <Rule y={0} color="best" dashed />
      <Rule x={query} />
      {errors && (
        <g>
          <Ribbon of={errors.line} color="rival" />
          <Ribbon of={errors.average} color="model" />
          <Label
            at={[0.03, errors.average[0].mean + 0.05]}
            text={t("average")}
            side="right"
            color="model"
          />
          <Label
            at={[0.92, errors.line[QUERIES.length - 1].mean + 0.2]}
            text={t("line")}
            color="rival"
          />
        </g>
      )}
    </Chart>
  );
}

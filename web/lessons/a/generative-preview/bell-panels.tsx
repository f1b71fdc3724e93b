import type { JSX } from "preact";
import { type Edits, type Grid, Solution, useT } from "../../../kit/index.ts";
import {
  along,
  Boundary,
  Chart,
  Contours,
  Curve,
  classColor,
  Ellipse,
  Handle,
  Panels,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import type { Rescaled } from "../../shared/rescaled.tsx";
import { axesOf, type Bell, SLICE, type sliceThrough } from "./bells.ts";

/** Ellipses are drawn at this many standard deviations. */
const RIM = 2;

interface BellProps {
  bell: Bell;
  label: number;
  onChange: (bell: Bell) => void;
}

function BellHandles({ bell, label, onChange }: BellProps): JSX.Element {
  const t = useT();
  const [x, y, angle, length, width] = bell;
  const [u, v] = axesOf(bell);
  // The classes' knobs stand on opposite sides, away from the overlap.
  const side = label ? 1 : -1;
  const deviation = (to: Point): number => Math.hypot(to[0] - x, to[1] - y) / RIM;
  const direction = (to: Point): number => Math.atan2(side * (to[1] - y), side * (to[0] - x));
  const color = classColor(label);
  return (
    <g>
      <Handle
        at={along([x, y], v, side * RIM * width)}
        color={color}
        name={t("width", { label })}
        onMove={(to) => onChange([x, y, angle, length, deviation(to)])}
      />
      <Handle
        at={along([x, y], u, side * RIM * length)}
        color={color}
        name={t("length", { label })}
        onMove={(to) => onChange([x, y, direction(to), deviation(to), width])}
      />
      <Handle
        at={[x, y]}
        color={color}
        name={t("centre", { label })}
        label={label ? "μ₁" : "μ₀"}
        onMove={(to) => onChange([...to, angle, length, width])}
      />
    </g>
  );
}

interface Props {
  data: Rescaled;
  bells: readonly Bell[];
  grid: Grid;
  logistic: readonly number[];
  slice: ReturnType<typeof sliceThrough>;
  /** The coefficients of the log-odds, if they are linear. */
  line: readonly number[] | null;
  onChange: (label: number, bell: Bell) => void;
  onEdit: (edits: Edits) => void;
}

export function BellPanels(props: Props): JSX.Element {
  const { data, bells, grid, logistic, slice, line, onChange, onEdit } = props;
  const t = useT();

  const centres = (
    <g>
      <Rule x={-slice.reach} color="neg" label="μ₀" side="left" labelAt={0.9} dashed />
      <Rule x={slice.reach} color="pos" label="μ₁" labelAt={0.1} dashed />
    </g>
  );
  return (
    <Panels>
      <Chart title={t("plane")} {...data.axes} xLabel="x₁" yLabel="x₂" height={350} equal>
        <Points points={data.points} labels={data.labels} radius={2.5} opacity={0.45} />
        {bells.flatMap((bell, label) =>
          [1, RIM].map((size) => (
            <Ellipse
              key={`${label} ${size}`}
              centre={[bell[0], bell[1]]}
              axes={axesOf(bell)}
              radii={[size * bell[3], size * bell[4]]}
              color={classColor(label)}
              width={size === RIM ? 1.5 : 0}
              fill={0.07}
            />
          )),
        )}
        <Curve points={slice.ends} color="muted" width={1} />
        {line ? (
          <Boundary coefficients={line} width={2.4} label="GDA" labelAt={0.08} side="right" />
        ) : (
          <Contours of={grid} values={grid.scores[0]} levels={[0]} color="model" width={2.4} />
        )}
        <Solution>
          <Boundary
            coefficients={logistic}
            color="rival"
            label={t("logistic")}
            labelAt={0.96}
            dashed
          />
        </Solution>
        <PointEditor {...{ data, onEdit }} />
        {bells.map((bell, label) => (
          <BellHandles key={label} {...{ bell, label }} onChange={(to) => onChange(label, to)} />
        ))}
      </Chart>
      <div>
        <Chart
          title={t(line ? "straight" : "curved")}
          x={SLICE}
          y={[-10, 10]}
          yLabel={t("logOdds")}
          height={150}
        >
          {centres}
          <Rule y={0} />
          <Curve points={slice.logOdds} />
        </Chart>
        <Chart
          title={t("posterior")}
          x={SLICE}
          y={[-0.05, 1.05]}
          xLabel={t("position")}
          yLabel="p(y = 1 | x)"
          yTicks={[0, 0.5, 1]}
          height={140}
        >
          {centres}
          <Curve points={slice.posterior} />
        </Chart>
      </div>
    </Panels>
  );
}

import type { JSX } from "preact";
import { DataPoints, type Edits, Given, useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Curve,
  format,
  HalfPlane,
  Handle,
  Label,
  type Point,
  Points,
  type Range,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import { BoundaryHandles } from "../../shared/boundary-handles.tsx";
import type { Rescaled } from "../../shared/rescaled.tsx";
import type { Reading } from "./model.ts";

export const ACROSS: Range = [-4.5, 4.5];
export const PROBE_NAMES = ["A", "B"];

/** The probabilities of the contours that are drawn. */
export const CONTOURS = [0.01, 0.1, 0.5, 0.9, 0.99];

interface SurfaceProps {
  data: Rescaled;
  coefficients: number[];
  /** The score of each contour. */
  levels: number[];
  readings: Reading[];
  onProbe: (index: number, to: Point) => void;
  onMove: (coefficients: number[]) => void;
  onEdit: (edits: Edits) => void;
}

/** The probability from above: a tint that deepens from one straight contour to the next. */
export function Surface(props: SurfaceProps): JSX.Element {
  const { data, coefficients, levels, readings, onProbe, onMove, onEdit } = props;
  const t = useT();
  const opposite = coefficients.map((value) => -value);
  const hasRoom = Math.hypot(coefficients[1], coefficients[2]) < 3.2;
  return (
    <Chart
      title={t("surface")}
      {...data.axes}
      xLabel="x₁"
      yLabel="x₂"
      height={320}
      equal
      onPress={(point) => onEdit(data.added(point))}
    >
      {levels
        .filter((level) => level >= 0)
        .map((level) => (
          <g key={level}>
            <HalfPlane coefficients={coefficients} level={level} color="pos" opacity={0.06} />
            <HalfPlane coefficients={opposite} level={level} color="neg" opacity={0.06} />
          </g>
        ))}
      <DataPoints
        {...{ data, onEdit }}
        radius={data.points.length > 60 ? 2.6 : 4}
        opacity={0.55}
        removable
      />
      <Given>
        {levels.map((level, i) => (
          <Boundary
            key={level}
            {...{ coefficients, level }}
            color={level === 0 ? "model" : "muted"}
            width={level === 0 ? 2 : 1}
            label={hasRoom || level === 0 ? format(CONTOURS[i]) : undefined}
            labelAt={0.94}
            side="centre"
          />
        ))}
      </Given>
      <BoundaryHandles coefficients={coefficients} onMove={onMove} scale={0.55} />
      {readings.map(({ at }, i) => (
        <Handle
          key={i}
          at={at}
          name={t("probeNamed", { name: PROBE_NAMES[i] })}
          label={PROBE_NAMES[i]}
          color="data"
          onMove={(to) => onProbe(i, to)}
        />
      ))}
    </Chart>
  );
}

interface ProfileProps {
  /** Each example's distance from the boundary, with its label and with its probability. */
  examples: Point[];
  predictions: Point[];
  ramp: Point[];
  readings: Reading[];
  length: number;
}

/** The same surface from the side, looking along the boundary. */
export function Profile(props: ProfileProps): JSX.Element {
  const { examples, predictions, ramp, readings, length } = props;
  const t = useT();
  const probes = readings.map(({ score, probability }): Point => [score / length, probability]);
  return (
    <Chart
      title={t("profile")}
      x={ACROSS}
      y={[-0.07, 1.07]}
      xLabel={t("distance")}
      yLabel={t("probability")}
      yTicks={[0, 0.5, 1]}
      height={215}
    >
      <Rule x={0} color="model" opacity={0.5} />
      <Segments from={examples} to={predictions} width={1} opacity={0.22} />
      <Points points={examples} labels={examples.map(([, y]) => y)} radius={2.6} opacity={0.6} />
      <Curve points={ramp} width={2.5} />
      <Points points={probes} color="data" />
      {probes.map((at, i) => (
        <Label key={i} at={at} text={PROBE_NAMES[i]} side={i === 0 ? "left" : "right"} gap={11} />
      ))}
    </Chart>
  );
}

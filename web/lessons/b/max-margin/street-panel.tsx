import type { ComponentChildren, JSX } from "preact";
import { DataPoints, type Edits, type PointSet, Readouts, useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  type Color,
  footOn,
  type Point,
  Points,
  type Range,
  Segments,
  useFrame,
} from "../../../marks/index.ts";
import { Street } from "../../shared/street.tsx";
import { atRisk, type Clearance } from "./clearance.ts";

const SIDE: Range = [-2.4, 2.4];

interface DiscsProps {
  points: Point[];
  /** In the units of the axes. */
  radius: number;
  color: Color;
  opacity: number;
}

function Discs({ radius, ...look }: DiscsProps): JSX.Element {
  const { x } = useFrame();
  return <Points {...look} radius={x(radius) - x(0)} />;
}

interface Props {
  title: string;
  color: Color;
  data: PointSet;
  line: Clearance;
  shake: number;
  onEdit: (edits: Edits) => void;
  children?: ComponentChildren;
}

/** A line, widened into a street until it touches a point, among points that may shake. */
export function StreetPanel(props: Props): JSX.Element {
  const { title, color, data, line, shake, onEdit } = props;
  const t = useT();
  const { coefficients, leastMargin, distances, gamma } = line;
  const nearest = data.points.filter((_, i) => line.length > 0 && distances[i] < gamma + 1e-6);
  const risky = atRisk(line, shake).map((i) => data.points[i]);
  // An instructor who hides the optimum hides what is green, so all that betrays it must be.
  const tint = (usual: Color): Color => (color === "best" ? color : usual);
  return (
    <>
      <Chart title={title} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={350} equal>
        <Discs points={data.points} radius={shake} color="muted" opacity={0.08} />
        <g class={`c-${color}`}>
          <Discs points={risky} radius={shake} color="loss" opacity={0.35} />
        </g>
        {leastMargin > 0 ? (
          <Street coefficients={coefficients.map((value) => value / leastMargin)} color={color} />
        ) : (
          <Boundary coefficients={coefficients} color={color} />
        )}
        <Segments from={nearest} to={nearest.map((p) => footOn(coefficients, p))} color={color} />
        <Points points={nearest} radius={8} color={color} hollow />
        <DataPoints data={data} onEdit={onEdit} />
        {props.children}
      </Chart>
      <Readouts
        items={[
          { label: t("leastMargin"), value: leastMargin, color: tint("data") },
          { label: "‖w‖", value: line.length, color: tint("data") },
          { label: t("gamma"), value: gamma > 0 ? gamma : t("noStreet"), color },
          { label: t("atRisk"), value: risky.length, color: tint("loss") },
        ]}
      />
    </>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { DataPoints, type Edits, Given, Harmless, Readouts, useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  type Color,
  footOn,
  type Point,
  Points,
  Segments,
  useFrame,
} from "../../../marks/index.ts";
import type { Rescaled } from "../../shared/rescaled.tsx";
import { Street } from "../../shared/street.tsx";
import { atRisk, type Clearance } from "./clearance.ts";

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
  data: Rescaled;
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
  // The solver finds no line between classes that overlap, and then has nothing to measure.
  const measured = (value: number): number | string => (line.length > 0 ? value : t("noStreet"));
  const risky = line.length > 0 ? atRisk(line, shake).map((i) => data.points[i]) : [];

  return (
    <Harmless>
      <Chart
        title={title}
        {...data.axes}
        onPress={(point) => onEdit(data.added(point))}
        xLabel="x₁"
        yLabel="x₂"
        height={350}
        equal
      >
        <Discs points={data.points} radius={shake} color="muted" opacity={0.08} />
        <Discs points={risky} radius={shake} color="loss" opacity={0.35} />
        {leastMargin > 0 && (
          <Street coefficients={coefficients.map((value) => value / leastMargin)} color={color} />
        )}
        <Given>
          <Boundary coefficients={coefficients} color={color} />
        </Given>
        <Segments from={nearest} to={nearest.map((p) => footOn(coefficients, p))} color={color} />
        <Points points={nearest} radius={8} color={color} hollow />
        <DataPoints data={data} onEdit={onEdit} removable />
        {props.children}
      </Chart>
      <Readouts
        items={[
          { label: t("leastMargin"), value: measured(leastMargin) },
          { label: "‖w‖", value: measured(line.length) },
          { label: t("gamma"), value: gamma > 0 ? gamma : t("noStreet"), color },
          { label: t("atRisk"), value: line.length > 0 ? risky.length : "–", color: "loss" },
        ]}
      />
    </Harmless>
  );
}

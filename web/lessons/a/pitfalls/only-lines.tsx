import type { JSX } from "preact";
import {
  DataPoints,
  type Edits,
  type Engine,
  pointSet,
  Solution,
  useT,
} from "../../../kit/index.ts";
import { Chart, Curve, linspace, Panels, Rule, Segments, zip } from "../../../marks/index.ts";

export const TOP_DEGREE = 5;

const POWERS = ["x", "x²", "x³", "x⁴", "x⁵"];
/** Powers are taken of x as it runs from -1 to 1 across the chart. */
const ACROSS = linspace([-1, 1], 61);

/** A polynomial by least squares, and each power's part in it. */
export function polynomial(engine: Engine, degree: number, edits: Edits) {
  const data = pointSet(engine, "sine", { n: 20, seed: 3, noise: 0.2 }, edits);
  const plane = data.plane({ x: [-0.05, 1.05], y: [-1.7, 1.7] });
  const [low, high] = plane.x;
  const x = data.points.map(([at]) => (2 * (at - low)) / (high - low) - 1);
  const powersOf = (table: typeof data.table) =>
    engine.expand(table, { kind: "polynomial", degree });
  const table = powersOf({ ...data.table, columns: { x, y: data.targets } });
  const lattice = powersOf({ ...data.table, columns: { x: ACROSS } });
  const fit = engine.fit({ ...table, model: { kind: "ols" } });
  const places = linspace(plane.x, ACROSS.length);
  const weighted = (name: string, j: number): number[] =>
    lattice.columns[name].map((power) => fit.coefficients[j + 1] * power);
  return {
    ...{ data, plane },
    error: fit.rss / x.length,
    curve: zip(places, engine.predict(fit, lattice.columns).values),
    feet: zip(data.table.columns.x, engine.predict(fit, table.columns).values),
    parts: lattice.features.map((name, j) => zip(places, weighted(name, j))),
  };
}

interface Props extends ReturnType<typeof polynomial> {
  onEdit: (edits: Edits) => void;
}

export function OnlyLines({ data, plane, curve, feet, parts, onEdit }: Props): JSX.Element {
  const t = useT();
  const reach = 1.3 * (plane.y[1] - plane.y[0]);
  return (
    <Panels>
      <Chart
        title={t("fitted")}
        {...plane}
        xLabel="x"
        yLabel="y"
        onPress={(point) => onEdit(data.added(point))}
      >
        <Solution>
          <Segments from={data.points} to={feet} opacity={0.6} />
          <Curve points={curve} width={3} />
        </Solution>
        <DataPoints data={data} radius={4.5} onEdit={onEdit} removable />
      </Chart>
      <Chart title={t("parts")} x={plane.x} y={[-reach, reach]} xLabel="x">
        <Rule y={0} />
        <Solution>
          {parts.map((points, j) => (
            <Curve
              key={j}
              points={points}
              width={1.6}
              label={`θ${"₁₂₃₄₅"[j]}${POWERS[j]}`}
              labelAt={j % 2 ? 0.08 : 0.88}
            />
          ))}
        </Solution>
      </Chart>
    </Panels>
  );
}

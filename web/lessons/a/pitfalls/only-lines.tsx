import type { JSX } from "preact";
import {
  DataPoints,
  type Edits,
  type Engine,
  pointSet,
  Solution,
  useT,
} from "../../../kit/index.ts";
import {
  along,
  Chart,
  Curve,
  Handle,
  linspace,
  Panels,
  type Point,
  type Range,
  Squares,
  zip,
} from "../../../marks/index.ts";
import { Bowl } from "../../shared/bowl.tsx";

export const TOP_DEGREE = 5;

const POWERS = ["x", "x²", "x³", "x⁴", "x⁵"];
/** Powers are taken of x as it runs from -1 to 1 across the chart. */
const ACROSS = linspace([-1, 1], 61);

/** A polynomial by least squares, with two of its weights tugged away by shares of their map's reach. */
export function polynomial(engine: Engine, degree: number, edits: Edits, tug: Point = [0, 0]) {
  const data = pointSet(engine, "sine", { n: 20, seed: 3, noise: 0.2 }, edits);
  const plane = data.plane({ x: [-0.05, 1.05], y: [-1.7, 1.7] });
  const [low, high] = plane.x;
  const x = data.points.map(([at]) => (2 * (at - low)) / (high - low) - 1);
  const withPowers = (columns: Record<string, number[]>) =>
    engine.expand({ ...data.table, columns }, { kind: "polynomial", degree });
  const [table, lattice] = [withPowers({ x, y: data.targets }), withPowers({ x: ACROSS })];
  const problem = { ...table, loss: "squared" } as const;
  const { coefficients: best } = engine.optimum(problem);

  // The map shows the weight of the highest power, and that of the column most like it.
  const pair = [Math.max(degree - 2, 0), degree];
  const reach = (plane.y[1] - plane.y[0]) * (degree < 3 ? 0.7 : 0.65 * degree);
  const centre: Point = [best[pair[0]], best[pair[1]]];
  const weights = along(centre, tug, reach);
  const coefficients = best.map((weight, j) => weights[pair.indexOf(j)] ?? weight);
  const { scores, hessian } = engine.evaluate(problem, coefficients);
  const rule = { kind: "mean", link: "identity", coefficients } as const;
  const { values } = engine.predict({ features: table.features, rule }, lattice.columns);
  return {
    ...{ data, plane, pair, reach, centre, weights, scores },
    spectrum: engine.spectrum(pair.map((i) => pair.map((j) => hessian[i][j]))),
    error: engine.compare(scores, data.targets).meanSquaredError,
    curve: zip(linspace(plane.x, ACROSS.length), values),
  };
}

interface Props extends ReturnType<typeof polynomial> {
  onEdit: (edits: Edits) => void;
  onTug: (tug: Point) => void;
}

export function OnlyLines(props: Props): JSX.Element {
  const { data, plane, curve, scores, pair, reach, centre, weights, spectrum, onEdit, onTug } =
    props;
  const t = useT();
  const [x, y] = pair.map((j): Range => {
    const middle = j === 0 ? (plane.y[0] + plane.y[1]) / 2 : 0;
    return [middle - reach, middle + reach];
  });
  const [xLabel, yLabel] = pair.map((j) =>
    j ? t("weightOf", { column: POWERS[j - 1] }) : t("intercept"),
  );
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
          <Squares points={data.points} fitted={scores} />
          <Curve points={curve} width={3} />
        </Solution>
        <DataPoints data={data} radius={4} onEdit={onEdit} removable />
      </Chart>
      <Solution>
        <Chart title={t("bowl")} {...{ x, y, xLabel, yLabel }}>
          <Bowl {...{ centre, spectrum }} spacing={reach / 18} rings={14} />
          <Handle
            at={weights}
            name={t("field.tug")}
            label={t("field.tug")}
            onMove={(to) => onTug([(to[0] - centre[0]) / reach, (to[1] - centre[1]) / reach])}
          />
        </Chart>
      </Solution>
    </Panels>
  );
}

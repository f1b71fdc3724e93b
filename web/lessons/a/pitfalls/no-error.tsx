import type { JSX } from "preact";
import { type Edits, type Engine, memo, Solution, useT } from "../../../kit/index.ts";
import {
  along,
  Chart,
  format,
  Handle,
  Line,
  Panels,
  type Point,
  Points,
  type Range,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { featuresOf } from "../../shared/fewer-features.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { housesOf, SQUARE_METRES_PER_FOOT } from "./units.tsx";

export const SOLVERS = ["ridge", "normal"] as const;
type Solver = (typeof SOLVERS)[number];

const WEIGHTS: Range = [-220, 320];
const PRICES: Range = [50, 700];
const ORDERS = 24;
/** About what the two weights of area sum to, on the simulated houses. */
const USUAL_TOTAL = 115;

/** The standardized houses with their area twice, and the solver's answer for each order of the rows. */
export const twinFits = memo((engine: Engine, solver: Solver, edits: Edits) => {
  const { asked, data: points } = housesOf(engine, 5, edits);
  const { columns, features: given } = points.table;
  const { area, price } = columns;
  const metres = area.map((feet) => feet * SQUARE_METRES_PER_FOOT);
  const features = ["area", "metres", ...given.slice(1)];
  const table = { columns: { ...columns, metres }, target: "price", features };
  const { scaling: _, ...data } = engine.standardize(table);
  const answers = Array.from({ length: ORDERS }, (_, k) => {
    const order = engine.shuffle(price.length, k + 1);
    const shuffled = Object.entries(data.columns).map(([name, all]) => [
      name,
      order.map((row) => all[row]),
    ]);
    const model =
      solver === "ridge"
        ? ({ kind: solver, lambda: 1 } as const)
        : ({ kind: "ols", solver } as const);
    return engine.fit({ ...data, columns: Object.fromEntries(shuffled), model }).coefficients;
  });
  return { asked, points, data, answers };
});

/** The predictions of the first answer, once the reader has nudged its two weights of area. */
export function twins(engine: Engine, solver: Solver, nudge: Point, edits: Edits) {
  const { asked, points, data, answers } = twinFits(engine, solver, edits);
  const places = answers.map(([, feet, metres]): Point => [feet, metres]);
  const zoom = (points.isOwn && (places[0][0] + places[0][1]) / USUAL_TOTAL) || 1;
  const weights = along(places[0], nudge, zoom);
  const [intercept, , , ...bedrooms] = answers[0];
  const { scores } = engine.evaluate({ ...data, loss: "squared" }, [
    intercept,
    ...weights,
    ...bedrooms,
  ]);
  return {
    ...{ asked, points, data, places, weights, zoom },
    predictions: zip(data.columns.price, scores),
    error: Math.sqrt(engine.compare(scores, data.columns.price).meanSquaredError),
    spread: engine.summarize(places.map(([feet]) => feet)).deviation,
  };
}

interface Props extends ReturnType<typeof twins> {
  onNudge: (nudge: Point) => void;
  onEdit: (edits: Edits) => void;
}

export function NoError(props: Props): JSX.Element {
  const { points, places, weights, zoom, predictions, onNudge, onEdit } = props;
  const t = useT();
  const ends = WEIGHTS.map((end) => zoom * end);
  const side: Range = [Math.min(...ends), Math.max(...ends)];
  const prices = points.span(1, PRICES);
  return (
    <Panels>
      <Chart
        title={t("twinWeights")}
        x={side}
        y={side}
        xLabel={t("area")}
        yLabel={t("metres")}
        equal
      >
        <Rule x={0} />
        <Rule y={0} />
        <Solution>
          <Points points={places} color="rival" radius={4} opacity={0.7} />
        </Solution>
        <Handle
          at={weights}
          name={t("field.nudge")}
          label={format(weights)}
          onMove={(to) => onNudge(along([0, 0], along(to, places[0], -1), 1 / zoom))}
        />
      </Chart>
      <Chart
        title={t("predictions")}
        x={prices}
        y={prices}
        xLabel={t("price")}
        yLabel={t("predicted")}
        equal
      >
        <Line coefficients={[0, 1]} color="muted" width={1} dashed />
        <Points points={predictions} color="model" radius={2.5} opacity={0.6} />
        <PointEditor
          data={points}
          at={predictions}
          rowAt={([price], i) => [...featuresOf(points, i), price]}
          onEdit={onEdit}
        />
      </Chart>
    </Panels>
  );
}

import type { JSX } from "preact";
import { type Engine, memo, Solution, useT } from "../../../kit/index.ts";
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
import { SQUARE_METRES_PER_FOOT } from "./units.tsx";

export const SOLVERS = ["ridge", "normal"] as const;
type Solver = (typeof SOLVERS)[number];

const WEIGHTS: Range = [-220, 320];
const PRICES: Range = [50, 700];
const ORDERS = 24;

/** The standardized houses with their area twice, and the solver's answer for each order of the rows. */
export const twinFits = memo((engine: Engine, solver: Solver) => {
  const { area, bedrooms, price } = engine.sample("house", { seed: 5 }).columns;
  const metres = area.map((feet) => feet * SQUARE_METRES_PER_FOOT);
  const features = ["area", "metres", "bedrooms"];
  const table = { columns: { area, metres, bedrooms, price }, target: "price", features };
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
  return { data, answers };
});

/** The predictions of the first answer, once the reader has nudged its two weights of area. */
export function twins(engine: Engine, solver: Solver, nudge: Point) {
  const { data, answers } = twinFits(engine, solver);
  const places = answers.map(([, feet, metres]): Point => [feet, metres]);
  const weights = along(places[0], nudge);
  const [intercept, , , bedrooms] = answers[0];
  const { scores } = engine.evaluate({ ...data, loss: "squared" }, [
    intercept,
    ...weights,
    bedrooms,
  ]);
  return {
    ...{ data, places, weights },
    predictions: zip(data.columns.price, scores),
    error: Math.sqrt(engine.compare(scores, data.columns.price).meanSquaredError),
    spread: engine.summarize(places.map(([feet]) => feet)).deviation,
  };
}

interface Props extends ReturnType<typeof twins> {
  onNudge: (nudge: Point) => void;
}

export function NoError({ places, weights, predictions, onNudge }: Props): JSX.Element {
  const t = useT();
  return (
    <Panels>
      <Chart
        title={t("twinWeights")}
        x={WEIGHTS}
        y={WEIGHTS}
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
          onMove={(to) => onNudge(along(to, places[0], -1))}
        />
      </Chart>
      <Chart
        title={t("predictions")}
        x={PRICES}
        y={PRICES}
        xLabel={t("price")}
        yLabel={t("predicted")}
        equal
      >
        <Line coefficients={[0, 1]} color="muted" width={1} dashed />
        <Points points={predictions} color="model" radius={2.5} opacity={0.6} />
      </Chart>
    </Panels>
  );
}

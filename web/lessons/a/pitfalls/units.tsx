import type { JSX } from "preact";
import {
  type Edits,
  type Engine,
  Ledger,
  memo,
  type NumericDataset,
  Readouts,
  Solution,
  useT,
} from "../../../kit/index.ts";
import { Chart, Label, Line, Panels, type Point, Points, zip } from "../../../marks/index.ts";
import { featuresOf, withFewerFeatures } from "../../shared/fewer-features.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { graded } from "../../shared/scoring.ts";

export const SQUARE_METRES_PER_FOOT = 0.09290304;
const SEED = 4;
const OTHER_SEEDS = [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13];

/** The standard deviation of the simulated areas. */
const USUAL_DEVIATION = 950;

/** The reader's own houses have no bedrooms. */
export const housesOf = memo((engine: Engine, seed: number, edits: Edits) =>
  withFewerFeatures(engine, "house", { seed, features: ["area"] }, edits),
);

/** With or without a second column that gives the area in square metres, rounded to `grain`. */
function fitHouses(engine: Engine, sample: NumericDataset, hasTwin: boolean, grain = 1) {
  const metres = sample.columns.area.map(
    (feet) => grain * Math.round((feet * SQUARE_METRES_PER_FOOT) / grain),
  );
  const data = hasTwin
    ? {
        ...sample,
        columns: { ...sample.columns, metres },
        features: [...sample.features, "metres"],
      }
    : sample;
  const scaled = engine.standardize(data);
  const fit = engine.fit({ ...scaled, model: { kind: "ols" } });
  return {
    data,
    scaling: scaled.scaling,
    standardized: fit.coefficients,
    converted: engine.unstandardize(fit.coefficients, scaled.scaling),
    error: Math.sqrt(graded(engine, fit, scaled).meanSquaredError),
  };
}

export const houseWeights = memo((engine: Engine, hasTwin: boolean, edits: Edits) => {
  const { asked, data: points } = housesOf(engine, SEED, edits);
  const { deviation } = engine.summarize(points.table.columns.area);
  const grain = (points.isOwn && deviation / USUAL_DEVIATION) || 1;
  const others = points.isOwn ? [] : OTHER_SEEDS.map((seed) => engine.sample("house", { seed }));
  return {
    ...{ asked, points },
    ...fitHouses(engine, points.table, hasTwin, grain),
    otherSlopes: others.map((sample) => fitHouses(engine, sample, hasTwin).converted[1]),
  };
});

interface Props {
  weights: ReturnType<typeof houseWeights>;
  isConverted: boolean;
  onEdit: (edits: Edits) => void;
}

/** The weight of area, drawn as the slope that it claims, through the average house. */
export function Units({ weights, isConverted, onEdit }: Props): JSX.Element {
  const t = useT();
  const { points, data, scaling, standardized, converted, otherSlopes } = weights;
  const plane = points.plane({ x: [600, 4200], y: [50, 720] });
  const houses = zip(data.columns.area, data.columns.price);
  const line = (k: number): Point => [
    plane.x[0],
    plane.y[1] - 0.07 * k * (plane.y[1] - plane.y[0]),
  ];
  const [meanPrice, trueSlope] = [standardized[0], points.truth?.[1]];
  const throughMean = (slope: number): number[] => [meanPrice - slope * scaling.means[0], slope];
  const slope = (isConverted ? converted : standardized)[1];
  return (
    <Panels shares={[4, 3]}>
      <Chart title={t("reading")} {...plane} xLabel={t("feet")} yLabel={t("price")}>
        <Points points={houses} color="muted" radius={2.5} opacity={0.6} />
        <Solution>
          {isConverted &&
            otherSlopes.map((other, k) => (
              <Line key={k} coefficients={throughMean(other)} width={1} opacity={0.3} />
            ))}

          <Line coefficients={throughMean(slope)} width={3} />
          <Label at={line(1)} text={t("perFoot", { slope })} side="right" color="model" />
        </Solution>
        {trueSlope !== undefined && (
          <g>
            <Line coefficients={throughMean(trueSlope)} color="best" dashed />
            <Label at={line(2)} text={t("truth", { slope: trueSlope })} side="right" color="best" />
          </g>
        )}
        <PointEditor
          data={points}
          at={houses}
          rowAt={([area, price], i) => [area, ...featuresOf(points, i).slice(1), price]}
          onEdit={onEdit}
        />
      </Chart>
      <div>
        <Ledger
          head={["", t("units.standardized"), t("deviation"), t("units.converted")]}
          rows={data.features.map((name, j) => [
            t(name),
            standardized[j + 1],
            scaling.scales[j],
            isConverted ? converted[j + 1] : "?",
          ])}
          marked={[0]}
        />
        <Readouts items={[{ quantity: "priceError", color: "loss" }]} />
      </div>
    </Panels>
  );
}

import type { JSX } from "preact";
import { type Engine, Ledger, memo, Readouts, useT } from "../../../kit/index.ts";
import { Chart, Label, Line, Panels, Points, zip } from "../../../marks/index.ts";
import { graded } from "../../shared/scoring.ts";

export const SQUARE_METRES_PER_FOOT = 0.09290304;
const SEED = 4;
const OTHER_SEEDS = [1, 2, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13];

/** The houses, with or without a second column that gives the area in whole square metres. */
function fitHouses(engine: Engine, seed: number, hasTwin: boolean) {
  const sample = engine.sample("house", { seed });
  const metres = sample.columns.area.map((feet) => Math.round(feet * SQUARE_METRES_PER_FOOT));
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

export const houseWeights = memo((engine: Engine, hasTwin: boolean) => ({
  ...fitHouses(engine, SEED, hasTwin),
  otherSlopes: OTHER_SEEDS.map((seed) => fitHouses(engine, seed, hasTwin).converted[1]),
}));

interface Props {
  weights: ReturnType<typeof houseWeights>;
  isConverted: boolean;
}

/** The weight of area, drawn as the slope that it claims, through the average house. */
export function Units({ weights, isConverted }: Props): JSX.Element {
  const t = useT();
  const { data, scaling, standardized, converted, otherSlopes } = weights;
  const [meanPrice, trueSlope] = [standardized[0], data.truth[1]];
  const throughMean = (slope: number): number[] => [meanPrice - slope * scaling.means[0], slope];
  const slope = (isConverted ? converted : standardized)[1];
  return (
    <Panels shares={[4, 3]}>
      <Chart
        title={t("reading")}
        x={[600, 4200]}
        y={[50, 720]}
        xLabel={t("feet")}
        yLabel={t("price")}
      >
        <Points
          points={zip(data.columns.area, data.columns.price)}
          color="muted"
          radius={2.5}
          opacity={0.6}
        />
        {isConverted &&
          otherSlopes.map((other, k) => (
            <Line key={k} coefficients={throughMean(other)} width={1} opacity={0.3} />
          ))}
        <Line coefficients={throughMean(trueSlope)} color="best" dashed />
        <Line coefficients={throughMean(slope)} width={3} />
        <Label at={[600, 680]} text={t("perFoot", { slope })} side="right" color="model" />
        <Label at={[600, 630]} text={t("truth", { slope: trueSlope })} side="right" color="best" />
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

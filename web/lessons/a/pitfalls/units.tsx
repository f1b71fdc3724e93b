import type { JSX } from "preact";
import { type Engine, Ledger, memo, useT } from "../../../kit/index.ts";
import { Chart, Line, Panels, Points, zip } from "../../../marks/index.ts";

const SQUARE_METRES_PER_FOOT = 0.09290304;

/** The houses, with or without a second column that gives the area in whole square metres. */
export const houseWeights = memo((engine: Engine, hasTwin: boolean) => {
  const sample = engine.sample("house", { seed: 2 });
  const metres = sample.columns.area.map((feet) => Math.round(feet * SQUARE_METRES_PER_FOOT));
  const data = hasTwin
    ? {
        ...sample,
        columns: { ...sample.columns, metres },
        features: [...sample.features, "metres"],
      }
    : sample;
  const scaled = engine.standardize(data);
  const standardized = engine.fit({ ...scaled, model: { kind: "ols" } }).coefficients;
  const { means, scales } = scaled.scaling;
  return {
    data,
    means,
    scales,
    standardized,
    converted: engine.unstandardize(standardized, scaled.scaling),
  };
});

export function Units({
  weights,
  isConverted,
}: {
  weights: ReturnType<typeof houseWeights>;
  isConverted: boolean;
}): JSX.Element {
  const t = useT();
  const { data, means, scales, standardized, converted } = weights;
  const [meanPrice, trueSlope] = [standardized[0], data.truth[1]];
  const throughMean = (slope: number): number[] => [meanPrice - slope * means[0], slope];
  const slope = (isConverted ? converted : standardized)[1];
  return (
    <Panels shares={[3, 2]}>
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
        <Line
          coefficients={throughMean(trueSlope)}
          color="best"
          label={t("truth")}
          labelAt={0.12}
          dashed
        />
        <Line coefficients={throughMean(slope)} label={t("perFoot", { slope })} width={2.5} />
      </Chart>
      <Ledger
        head={["", t("units.standardized"), t("deviation"), t("units.converted")]}
        rows={data.features.map((name, j) => [
          t(name),
          standardized[j + 1],
          scales[j],
          isConverted ? converted[j + 1] : "?",
        ])}
        marked={[0]}
      />
    </Panels>
  );
}

import type { JSX } from "preact";
import { type Engine, memo, useT } from "../../../kit/index.ts";
import { Bars, Chart, Curve, Handle, Panels } from "../../../marks/index.ts";
import {
  bell,
  HOUSE_RESIDUALS,
  HOUSE_SIGMAS,
  houseResiduals,
  logLikelihood,
} from "./likelihood.ts";
import { HEIGHT, SigmaChart } from "./profiles.tsx";

export const computeHouses = memo((engine: Engine, sigma: number) => {
  const houses = houseResiduals(engine);
  return {
    ...houses,
    sigma,
    outline: bell(engine, sigma),
    shoulder: engine.density({ kind: "gaussian", scale: sigma }, [sigma]).densities[0],
    level: logLikelihood(engine, houses.residuals, sigma),
  };
});

interface Props {
  of: ReturnType<typeof computeHouses>;
  onSigma: (sigma: number) => void;
}

/** With 200 residuals, the bell can be compared with their histogram. */
export function Houses({ of, onSigma }: Props): JSX.Element {
  const t = useT();
  const { histogram, outline, sigma, shoulder, level, profile } = of;
  return (
    <Panels shares={[3, 2]}>
      <Chart
        title={t("histogram")}
        x={HOUSE_RESIDUALS}
        y={[0, 0.021]}
        yTicks={[0, 0.01, 0.02]}
        xLabel={t("residual")}
        yLabel={t("density")}
        height={HEIGHT}
      >
        <Bars points={histogram} thickness={14} color="muted" opacity={0.35} />
        <Curve points={outline} fill={0.1} baseline={0} />
        <Handle
          at={[sigma, shoulder]}
          axis="x"
          name={t("width")}
          label="σ"
          side="right"
          onMove={([value]) => onSigma(value)}
        />
      </Chart>
      <SigmaChart
        of={profile}
        at={[sigma, level]}
        x={HOUSE_SIGMAS}
        y={[-1160, -980]}
        ticks={[20, 40, 60, 100]}
        height={HEIGHT}
        onMove={onSigma}
      />
    </Panels>
  );
}

import type { JSX } from "preact";
import { type Engine, memo, useT } from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { ConfidenceBands } from "../../shared/confidence-bands.tsx";

export const LAST_STEP = 18;

const SIDE: Range = [-4.2, 4.2];

/** Newton's method on separable classes, and what each step says of a point one unit from the boundary. */
export const separable = memo((engine: Engine) => {
  const data = engine.sample("sep", { seed: 1 });
  const options = { method: "newton", maxIterations: LAST_STEP, tolerance: 0 } as const;
  const { trace } = engine.minimize({ ...data, loss: "logistic" }, options);
  const lengths = trace.map(({ coefficients: [, w1, w2] }) => Math.hypot(w1, w2));
  return { data, trace, lengths, beliefs: engine.respond("logit", lengths).means };
});

interface Props extends ReturnType<typeof separable> {
  step: number;
  onStep: (step: number) => void;
}

export function ZeroLoss({ data, trace, lengths, beliefs, step, onStep }: Props): JSX.Element {
  const t = useT();
  const { x1, x2, y } = data.columns;
  const losses = trace.map(({ step, value }): Point => [step, value]);
  const { coefficients } = trace[step];
  return (
    <Panels>
      <Chart title={t("confidence")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" equal>
        <ConfidenceBands coefficients={coefficients} />
        <Boundary coefficients={coefficients} width={2.5} />
        <Boundary coefficients={coefficients} level={lengths[step]} width={1.2} dashed />
        <Points points={zip(x1, x2)} labels={y} />
        <Label
          at={[SIDE[1], SIDE[1] - 0.4]}
          text={t("inside", { p: format(beliefs[step], 7) })}
          side="left"
          color="model"
        />
      </Chart>
      <Chart
        title={t("train")}
        x={[0, LAST_STEP + 1]}
        y={[1e-8, 3]}
        xLabel={t("newtonSteps")}
        yLabel="J"
        logY
      >
        <Curve points={losses} color="muted" dashed />
        <Curve points={losses.slice(0, step + 1)} color="loss" width={2.5} dots />
        <Handle
          at={losses[step]}
          axis="x"
          snap={1}
          name={t("newtonSteps")}
          label={t("trainOn")}
          side="right"
          onMove={([to]) => onStep(to)}
        />
      </Chart>
    </Panels>
  );
}

import type { JSX } from "preact";
import {
  atStep,
  DataPoints,
  type Edits,
  type Engine,
  memo,
  pointSet,
  useT,
} from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Panels,
  type Point,
  type Range,
} from "../../../marks/index.ts";
import { ConfidenceBands } from "../../shared/confidence-bands.tsx";
import { rescaled } from "../../shared/rescaled.tsx";

export const LAST_STEP = 18;

const SIDE: Range = [-4.2, 4.2];

/** Newton's method on separable classes, and what each step says of a point one unit from the boundary. */
export const separable = memo((engine: Engine, edits: Edits) => {
  const points = rescaled(pointSet(engine, "sep", { seed: 1 }, edits), { x: SIDE, y: SIDE });
  const options = { method: "newton", maxIterations: LAST_STEP, tolerance: 0 } as const;
  const run = engine.minimize({ ...points.table, loss: "logistic" }, options);
  // On classes that overlap the run may end early, and then stays where it is.
  const trace = Array.from({ length: LAST_STEP + 1 }, (_, step) => ({
    ...atStep(run.trace, step),
    step,
  }));
  const lengths = trace.map(({ coefficients: [, w1, w2] }) => Math.hypot(w1, w2));
  return { points, trace, lengths, beliefs: engine.respond("logit", lengths).means };
});

interface Props extends ReturnType<typeof separable> {
  step: number;
  onStep: (step: number) => void;
  onEdit: (edits: Edits) => void;
}

export function ZeroLoss(props: Props): JSX.Element {
  const { points, trace, lengths, beliefs, step, onStep, onEdit } = props;
  const t = useT();

  const losses = trace.map(({ step, value }): Point => [step, value]);
  const { coefficients } = trace[step];
  return (
    <Panels>
      <Chart
        title={t("confidence")}
        {...points.axes}
        xLabel="x₁"
        yLabel="x₂"
        onPress={(point) => onEdit(points.added(point))}
        equal
      >
        <ConfidenceBands coefficients={coefficients} />
        <Boundary coefficients={coefficients} width={2.5} />
        <Boundary coefficients={coefficients} level={lengths[step]} width={1.2} dashed />
        <DataPoints data={points} onEdit={onEdit} removable />
        <Label
          at={[SIDE[1], SIDE[1] - 0.4]}
          text={t("inside", { p: format(beliefs[step], 7) })}
          side="left"
          color="model"
        />
      </Chart>
      <Chart
        title={t("lossByStep")}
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

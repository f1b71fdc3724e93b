import type { JSX } from "preact";
import {
  type Edits,
  type Engine,
  memo,
  type NumericDataset,
  pointSet,
  useT,
} from "../../../kit/index.ts";
import { Chart, Curve, Label, logspace, type Point } from "../../../marks/index.ts";
import { heldOut } from "../../shared/held-out.ts";
import { stretched } from "../../shared/stretched.ts";

/** In units of 1 / lambda_max. */
export const SAFE_REACH = 1;
const LIMIT = 2;
const LEAST_LOSS = 1e-6;
/** Even steps only: near the limit the error changes sign at every step, and the test loss zigzags. */
const STEPS = [...new Set(logspace([1, 5e11], 60).map((half) => 2 * Math.round(half)))];
const DEGREE = { kind: "polynomial", degree: 10 } as const;

export interface Histories {
  train: Point[];
  test: Point[];
}

export const samplesOf = memo((engine: Engine, edits: Edits) => {
  const points = pointSet(engine, "sine", { n: 15, seed: 1 }, edits);
  const parts = points.isOwn
    ? heldOut(stretched(points, { x: [0, 1], y: [-1.7, 1.7] }).table)
    : { training: points.table, test: engine.sample("sine", { n: 200, seed: 2 }) };
  return { points, ...parts };
});

/** Both losses along gradient descent on a polynomial that is too flexible for a few points. */
export const histories = memo((engine: Engine, reach: number, edits: Edits): Histories => {
  const problemOf = (table: NumericDataset) =>
    ({ ...engine.expand(table, DEGREE), loss: "squared" }) as const;
  const samples = samplesOf(engine, edits);
  const [train, test] = [samples.training, samples.test].map(problemOf);
  const stepSize = (reach * engine.spectrum(engine.evaluate(train).hessian).stepLimit) / 2;
  const { trace } = engine.forecast(train, { stepSize, steps: STEPS });
  const bounded = trace.filter(({ gap }) => gap < 1e30);
  const along = (problem: typeof train): Point[] =>
    bounded.map(({ step, coefficients }) => [
      step,
      Math.max(engine.evaluate(problem, coefficients).value, LEAST_LOSS),
    ]);
  return { train: along(train), test: along(test) };
});

interface Props extends ReturnType<typeof samplesOf> {
  reach: number;
  now: Histories;
  safe: Histories;
}

/** A run that diverges is drawn over a pale one that overfits, to set the two symptoms side by side. */
export function RisingLoss({ points, training, reach, now, safe }: Props): JSX.Element {
  const t = useT();
  const takeOff = reach > LIMIT ? now.train.find(([, loss]) => loss > 3) : undefined;
  const { train, test } = takeOff ? safe : now;
  const opacity = takeOff ? 0.3 : 1;
  return (
    <Chart
      title={t("histories", { n: training.columns.y.length })}
      x={[2, 1e12]}
      y={[Math.min(0.005, ...safe.train.map(([, loss]) => loss / 3)), 100]}
      xTicks={[10, 1e4, 1e8, 1e12]}
      xLabel={t("steps")}
      yLabel="J"
      logX
      logY
    >
      <Curve points={train} label={t("train")} labelAt={0.5} side="below" opacity={opacity} />
      <Curve points={test} color="loss" label={t("test")} labelAt={0.3} opacity={opacity} dashed />
      {!points.isOwn && (
        <Label at={[1e10, 3]} text={t("overfitting")} side="left" gap={30} color="muted" />
      )}
      {takeOff && (
        <g>
          <Curve points={now.train} width={3} />
          <Curve points={now.test} color="loss" dashed />
          <Label at={[takeOff[0], 40]} text={t("divergence")} side="right" gap={20} />
        </g>
      )}
    </Chart>
  );
}

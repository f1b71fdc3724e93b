import type { JSX } from "preact";
import { type Engine, memo, useT } from "../../../kit/index.ts";
import { Chart, Curve, Label, logspace, type Point } from "../../../marks/index.ts";

/** In units of 1 / lambda_max. */
export const SAFE_REACH = 1;
const LIMIT = 2;
/** Even steps only: near the limit the error changes sign at every step, and the test loss zigzags. */
const STEPS = [...new Set(logspace([1, 5e11], 60).map((half) => 2 * Math.round(half)))];
const DEGREE = { kind: "polynomial", degree: 10 } as const;

export interface Histories {
  train: Point[];
  test: Point[];
}

/** Both losses along gradient descent on a polynomial that is too flexible for its 15 points. */
export const histories = memo((engine: Engine, reach: number): Histories => {
  const problemOf = (n: number, seed: number) =>
    ({ ...engine.expand(engine.sample("sine", { n, seed }), DEGREE), loss: "squared" }) as const;
  const [train, test] = [problemOf(15, 1), problemOf(200, 2)];
  const stepSize = (reach * engine.spectrum(engine.evaluate(train).hessian).stepLimit) / 2;
  const { trace } = engine.forecast(train, { stepSize, steps: STEPS });
  const bounded = trace.filter(({ gap }) => gap < 1e30);
  const along = (problem: typeof train): Point[] =>
    bounded.map(({ step, coefficients }) => [step, engine.evaluate(problem, coefficients).value]);
  return { train: along(train), test: along(test) };
});

interface Props {
  reach: number;
  now: Histories;
  safe: Histories;
}

/** A run that diverges is drawn over a pale one that overfits, to set the two symptoms side by side. */
export function RisingLoss({ reach, now, safe }: Props): JSX.Element {
  const t = useT();
  const takeOff = reach > LIMIT ? now.train.find(([, loss]) => loss > 3) : undefined;
  const { train, test } = takeOff ? safe : now;
  const opacity = takeOff ? 0.3 : 1;
  return (
    <Chart
      title={t("histories")}
      x={[2, 1e12]}
      y={[0.005, 100]}
      xTicks={[10, 1e4, 1e8, 1e12]}
      xLabel={t("steps")}
      yLabel="J"
      logX
      logY
    >
      <Curve points={train} label={t("train")} labelAt={0.5} side="below" opacity={opacity} />
      <Curve points={test} color="loss" label={t("test")} labelAt={0.3} opacity={opacity} dashed />
      <Label at={[1e10, 3]} text={t("overfitting")} side="left" gap={30} color="muted" />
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

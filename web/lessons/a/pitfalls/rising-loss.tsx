import type { JSX } from "preact";
import { type Engine, memo, useT } from "../../../kit/index.ts";
import { Chart, Curve, logspace, type Point } from "../../../marks/index.ts";

const STEPS = [...new Set(logspace([1, 1e13], 80).map(Math.round))];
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

export function RisingLoss({ train, test }: Histories): JSX.Element {
  const t = useT();
  return (
    <Chart
      title={t("histories")}
      x={[1, 1e13]}
      y={[0.003, 30]}
      xLabel={t("steps")}
      yLabel="J"
      logX
      logY
    >
      <Curve points={test} color="loss" label={t("test")} labelAt={0.8} side="right" dashed />
      <Curve points={train} label={t("train")} labelAt={0.6} side="below" />
    </Chart>
  );
}

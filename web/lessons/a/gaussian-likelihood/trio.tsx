import type { JSX } from "preact";
import { type Engine, useT } from "../../../kit/index.ts";
import { Chart, Line, Panels, Points, zip } from "../../../marks/index.ts";
import { LiftedPoints } from "../../shared/lifted-points.tsx";
import { LineHandles } from "../../shared/line-handles.tsx";
import { Bells } from "./bells.tsx";
import { againstIntercept, againstSigma, bell, logLikelihood, SIGMAS } from "./likelihood.ts";
import { HALF_HEIGHT, HEIGHT, InterceptChart, LEVELS, SigmaChart } from "./profiles.tsx";

const XS = [0, 1, 2];
const OTHER_SIGMAS = [0.2, 1.2];

export interface TrioState {
  y: readonly [number, number, number];
  theta: readonly [number, number];
  sigma: number;
}

export function computeTrio(engine: Engine, { y, theta, sigma }: TrioState) {
  const table = { columns: { x: XS, y: [...y] }, target: "y", features: ["x"] };
  const problem = { ...table, loss: "squared", combine: "sum" } as const;
  const { scores, slopes, value } = engine.evaluate(problem, theta);
  const residuals = slopes.map((slope) => -slope);
  const offsets = residuals.map((residual) => residual + theta[0]);
  const noise = { kind: "gaussian", scale: sigma } as const;
  const [shoulder, ...densities] = engine.density(noise, [sigma, ...residuals]).densities;
  return {
    ...{ table, scores, shoulder, densities },
    rss: 2 * value,
    best: engine.optimum(problem).coefficients,
    level: logLikelihood(engine, residuals, sigma),
    outline: bell(engine, sigma),
    profile: againstSigma(engine, residuals, SIGMAS),
    bestIntercept: engine.summarize(offsets).mean,
    curve: againstIntercept(engine, offsets, sigma),
    others: OTHER_SIGMAS.map((sigma) => ({
      sigma,
      curve: againstIntercept(engine, offsets, sigma),
    })),
  };
}

interface Props {
  state: TrioState;
  of: ReturnType<typeof computeTrio>;
  set: (change: Partial<TrioState>) => void;
}

/** Three points under their bells, and two slices through the log-likelihood. */
export function Trio({ state: { y, theta, sigma }, of, set }: Props): JSX.Element {
  const t = useT();
  const points = zip(XS, y);
  return (
    <Panels shares={[4, 3]}>
      <Chart
        title={t("bells")}
        x={[-0.6, 3.3]}
        y={[-0.4, 3.8]}
        xTicks={XS}
        xLabel="x"
        yLabel="y"
        height={HEIGHT}
      >
        <Line coefficients={theta} />
        <LiftedPoints points={points} onLift={(y) => set({ y })} />
        <LineHandles coefficients={theta} at={[-0.42, 3.1]} onMove={(theta) => set({ theta })} />
        <Bells
          points={points}
          fitted={of.scores}
          outline={of.outline}
          densities={of.densities}
          shoulder={[sigma, of.shoulder]}
          onSigma={(sigma) => set({ sigma })}
        />
        <Points points={points} />
      </Chart>
      <div>
        <InterceptChart
          at={[theta[0], of.level]}
          curve={of.curve}
          others={of.others}
          best={of.bestIntercept}
          onMove={(intercept) => set({ theta: [intercept, theta[1]] })}
        />
        <SigmaChart
          of={of.profile}
          at={[sigma, of.level]}
          x={SIGMAS}
          y={LEVELS}
          ticks={[0.1, 0.3, 1]}
          height={HALF_HEIGHT}
          onMove={(sigma) => set({ sigma })}
        />
      </div>
    </Panels>
  );
}

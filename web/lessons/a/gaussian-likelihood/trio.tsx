import type { JSX } from "preact";
import { type Edits, type Engine, Given, type Plane, useT } from "../../../kit/index.ts";
import {
  Chart,
  Line,
  linspace,
  Panels,
  type Point,
  Points,
  type Range,
} from "../../../marks/index.ts";
import { LineHandles } from "../../shared/line-handles.tsx";
import { TrioPoints, trioPoints } from "../../shared/trio-points.tsx";
import { Bells } from "./bells.tsx";
import { againstIntercept, againstSigma, bell, logLikelihood, SIGMAS } from "./likelihood.ts";
import { HALF_HEIGHT, HEIGHT, InterceptChart, SigmaChart } from "./profiles.tsx";

const PLANE: Plane = { x: [-0.6, 3.3], y: [-0.4, 3.8] };
/** The reader's points leave room beside them for the bells. */
const OWN_PLANE: Plane = { x: [-0.4, 2.7], y: [0.2, 3.2] };
const BELLS = 3;
const OTHER_SIGMAS = [0.2, 1.2];

export interface TrioState {
  y: readonly [number, number, number];
  theta: readonly [number, number];
  sigma: number;
  edits: Edits;
}

export function computeTrio(engine: Engine, { y, theta, sigma, edits }: TrioState) {
  const data = trioPoints(engine, y, edits, OWN_PLANE);
  const { table } = data;
  const intercepts: Range = data.isTrio ? [-0.3, 2.7] : [-0.8, 4.2];
  const problem = { ...table, loss: "squared", combine: "sum" } as const;
  const { scores, slopes, value } = engine.evaluate(problem, theta);
  const residuals = slopes.map((slope) => -slope);
  const offsets = residuals.map((residual) => residual + theta[0]);
  const noise = { kind: "gaussian", scale: sigma } as const;
  const [shoulder, ...densities] = engine.density(noise, [sigma, ...residuals]).densities;
  return {
    ...{ data, intercepts, scores, shoulder, densities },
    rss: 2 * value,
    best: engine.optimum(problem).coefficients,
    level: logLikelihood(engine, residuals, sigma),
    outline: bell(engine, sigma),
    profile: againstSigma(engine, residuals, SIGMAS),
    bestIntercept: engine.summarize(offsets).mean,
    curve: againstIntercept(engine, offsets, sigma, intercepts),
    others: OTHER_SIGMAS.map((sigma) => ({
      sigma,
      curve: againstIntercept(engine, offsets, sigma, intercepts),
    })),
  };
}

/** The rows that get a bell: the first, the middle and the last by x. */
function belled(points: Point[]): number[] {
  const byX = points.map((_, row) => row).sort((a, b) => points[a][0] - points[b][0]);
  return [...new Set(linspace([0, points.length - 1], BELLS).map((rank) => byX[Math.round(rank)]))];
}

interface Props {
  state: TrioState;
  of: ReturnType<typeof computeTrio>;
  set: (change: Partial<TrioState>) => void;
}

/** The points under their bells, and two slices through the log-likelihood. */
export function Trio({ state: { theta, sigma }, of, set }: Props): JSX.Element {
  const t = useT();
  const { data } = of;
  const { points } = data;
  const rows = belled(points);
  const levels: Range = [-3 * points.length, points.length];
  return (
    <Panels shares={[4, 3]}>
      <Chart
        title={t("bells")}
        {...PLANE}
        xTicks={[0, 1, 2]}
        {...data.ticks}
        onPress={(point) => set({ edits: data.added(point) })}
        xLabel="x"
        yLabel="y"
        height={HEIGHT}
      >
        <Given>
          <Line coefficients={theta} />
        </Given>
        <TrioPoints data={data} onLift={(y) => set({ y })} onEdit={(edits) => set({ edits })} />
        <LineHandles coefficients={theta} at={[-0.42, 3.1]} onMove={(theta) => set({ theta })} />
        <Bells
          points={rows.map((row) => points[row])}
          fitted={rows.map((row) => of.scores[row])}
          outline={of.outline}
          densities={rows.map((row) => of.densities[row])}
          shoulder={[sigma, of.shoulder]}
          onSigma={(sigma) => set({ sigma })}
        />
        <Points points={rows.map((row) => points[row])} />
      </Chart>
      <div>
        <InterceptChart
          at={[theta[0], of.level]}
          x={of.intercepts}
          y={levels}
          curve={of.curve}
          others={of.others}
          best={of.bestIntercept}
          onMove={(intercept) => set({ theta: [intercept, theta[1]] })}
        />
        <SigmaChart
          of={of.profile}
          at={[sigma, of.level]}
          x={SIGMAS}
          y={levels}
          ticks={[0.1, 0.3, 1]}
          height={HALF_HEIGHT}
          onMove={(sigma) => set({ sigma })}
        />
      </div>
    </Panels>
  );
}

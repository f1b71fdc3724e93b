import {
  Controls,
  defineLesson,
  type Engine,
  edits,
  harmless,
  memo,
  Notes,
  near,
  type Run,
  Solution,
  seed,
  slider,
  steps,
  Text,
  Yours,
} from "../../../kit/index.ts";
import {
  Arrow,
  Band,
  Chart,
  Curve,
  Handle,
  Label,
  linspace,
  Panels,
  type Point,
  Points,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import { checks, EDGE } from "./checks.ts";
import { COIN, pureNewton, race } from "./runs.ts";

const THETA: Range = [-5, 5];
const RACE_STEPS = 40;

const lossCurve = memo((engine: Engine) =>
  linspace(THETA, 61).map((x): Point => [x, engine.evaluate(COIN, [x]).value]),
);

function gradientNorms({ trace }: Run): Point[] {
  return trace.slice(0, RACE_STEPS + 1).map(({ step, gradientNorm }) => [step, gradientNorm]);
}

export default defineLesson({
  state: { start: slider(1.8, [-3, 3]), step: steps(0), edits: edits(), seed: seed() },

  compute({ start, step, edits, seed }, engine) {
    const run = pureNewton(engine, start, 12);
    const path = run.trace.map(({ coefficients, value }): Point => [coefficients[0], value]);
    // Once a run has left the chart there is no parabola to draw.
    const firstOut = path.findIndex(([theta]) => Math.abs(theta) > THETA[1]);
    const last = Math.max((firstOut < 0 ? path.length : firstOut + 1) - 2, 0);
    const now = Math.min(step, last);
    const [here, next = here] = path.slice(now);
    const { gradient, hessian } = engine.evaluate(COIN, [here[0]]);
    const curve = lossCurve(engine);
    const local = { here, next, slope: gradient[0], curvature: hessian[0][0] };
    return {
      ...race(engine, seed, edits),
      ...local,
      path,
      now,
      last,
      curve,
      escapes: firstOut >= 0,
    };
  },

  view({ result, set, t, control }) {
    const { path, now, here, next, slope, curvature, curve, newton, descent } = result;
    const onParabola = (theta: number): Point => {
      const move = theta - here[0];
      return [theta, here[1] + slope * move + (curvature * move ** 2) / 2];
    };
    const vertex = onParabola(next[0]);
    const top = Math.max(3, 10 * descent.trace[0].gradientNorm);
    const finish = (method: string, { status, iterations }: Run): string =>
      t(status === "converged" ? "finished" : "unfinished", { method: t(method), n: iterations });
    return (
      <>
        <Panels shares={[3, 2]}>
          <Chart title={t("jump")} x={THETA} y={[-0.3, 2.4]} xLabel="θ" yLabel="J" height={340}>
            <Band x={[-EDGE, EDGE]} color="best" opacity={0.07} />
            <Label at={[0, 2.4]} text={t("basin")} side="below" color="best" />
            <Curve
              points={curve}
              color="loss"
              width={2.5}
              label="J(θ)"
              labelAt={0.06}
              side="right"
            />
            <Curve points={linspace(THETA, 61).map(onParabola)} dashed width={1.6} />
            <Yours of="newton-step" />
            <Solution>
              <Curve points={path.slice(0, now + 1)} width={1.2} opacity={0.7} dots />
              <Segments from={[vertex]} to={[next]} color="muted" />
              <Arrow from={here} to={vertex} width={1.5} />
              {Math.abs(next[0]) < THETA[1] && (
                <Label at={vertex} text={t("vertex")} side="below" color="model" />
              )}
              <Points points={[next]} color="model" hollow />
            </Solution>
            <Points points={[here]} color="model" />
            <Handle
              at={path[0]}
              axis="x"
              name={t("start")}
              label={t("start")}
              onMove={([start]) => set({ start })}
            />
          </Chart>
          <Chart
            title={t("race")}
            x={[0, RACE_STEPS]}
            y={[1e-14, top]}
            xLabel={t("steps")}
            yLabel="‖∇J‖"
            height={340}
            logY
          >
            <Solution>
              <Curve points={gradientNorms(descent)} color="rival" dots />
              <Label
                at={[RACE_STEPS, descent.trace[0].gradientNorm / 10]}
                text={finish("descent", descent)}
                side="left"
                color="rival"
              />
              <Curve
                points={gradientNorms(newton)}
                label={finish("newton", newton)}
                side="right"
                dots
              />
            </Solution>
          </Chart>
        </Panels>
        <Controls>
          {control("step", { last: result.last })}
          <Text name="rule" />
        </Controls>
        <Notes
          of={result.escapes ? [result.best, { status: "diverged", notes: [] }] : [result.best]}
        />
      </>
    );
  },

  quantities: ({ result: { here, next, slope, curvature, newton, descent } }) => ({
    here: harmless(here[0]),
    next: next[0],
    slope: harmless(slope),
    curvature: harmless(curvature),
    newton: newton.iterations,
    descent: descent.iterations,
    descentNorm: descent.trace.at(-1)?.gradientNorm,
    norms: newton.trace.slice(-4).map(({ gradientNorm }) => gradientNorm),
  }),

  scenes: {
    close: { start: 0.6 },
    arrived: { step: 3 },
    shallow: { start: 2.1 },
    escaping: { start: 2.25, step: 6 },
  },

  checks,
  questions: [
    {
      change: { start: 2.17, step: 6 },
      answer: "b",
      derive(_, { result: { path, escapes } }) {
        const ratios = path.slice(1, 4).map(([theta], k) => theta / path[k][0]);
        return {
          a: Math.abs(ratios[0]) < 0.5,
          b:
            ratios.every((ratio) => ratio < -0.85) && !escapes && near(path[path.length - 1][0], 0),
          c: ratios.every((ratio) => ratio > 0),
        };
      },
    },
  ],
  points: ({ data }) => data,
  excerpts: ["newton", "line-search"],
  table: ({ data }) => data.table,
});

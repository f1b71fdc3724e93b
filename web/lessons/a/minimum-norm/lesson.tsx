import {
  atStep,
  Controls,
  defineLesson,
  given,
  harmless,
  near,
  Readouts,
  seed,
  slider,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import {
  Chart,
  Label,
  Line,
  Panels,
  type Point,
  Points,
  type Range,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { ONE_EXAMPLE, STEP_SIZE, wideProblem } from "./problems.ts";
import { PLANE, SolutionLine } from "./solution-line.tsx";

const LAST_STEP = 25;
const TARGETS: Range = [-16, 16];
const DESCENT = { method: "gd", stepSize: STEP_SIZE } as const;

function asPoint({ coefficients }: { coefficients: number[] }): Point {
  return [coefficients[0], coefficients[1]];
}

export default defineLesson({
  state: {
    start: vector([2, -1], PLANE.x, PLANE.y),
    step: steps(),
    /** Along the null space: 0 is the shortest fit, and 1 the true weights. */
    drift: slider(0, [-1, 2], { step: 0.02 }),
    seed: seed(),
  },

  compute({ start, step, drift, seed }, engine) {
    const run = engine.minimize(ONE_EXAMPLE, { ...DESCENT, start });
    const trace = run.trace.slice(0, LAST_STEP + 1);
    const now = atStep(trace, step);

    const { training, test, shortest, unseen } = wideProblem(engine, seed);
    const theta = shortest.map((weight, j) => weight + drift * unseen[j]);
    const [seen, fresh] = [training, test].map((problem) => {
      const { scores } = engine.evaluate(problem, theta);
      const { y } = problem.columns;
      return { points: zip(y, scores), error: engine.compare(scores, y).meanSquaredError };
    });
    return {
      ...{ trace, now, training, seen, fresh },
      end: asPoint(run),
      fromZero: asPoint(engine.minimize(ONE_EXAMPLE, DESCENT)),
      residual: -engine.evaluate(ONE_EXAMPLE, now.coefficients).slopes[0],
      length: engine.summarize(theta).norm,
      leastLength: engine.summarize(shortest).norm,
    };
  },

  view({ state, result: { trace, now, end, fromZero, seen, fresh }, set, t, control }) {
    return (
      <Panels>
        <div>
          <SolutionLine
            start={state.start}
            path={trace.slice(0, now.step + 1).map(asPoint)}
            end={end}
            shortest={fromZero}
            onMove={(start) => set({ start })}
          />
          <Controls>
            {control("step", {
              last: trace.length - 1,
              shown: given(`${now.step} / ${trace.length - 1}`),
            })}
          </Controls>
          <Text name="rule" />
        </div>
        <div>
          <Chart
            title={t("wide")}
            x={TARGETS}
            y={[-20, 20]}
            xLabel={t("actual")}
            yLabel={t("predicted")}
            height={310}
          >
            <Line coefficients={[0, 1]} color="best" width={1} />
            <Segments
              from={fresh.points}
              to={fresh.points.map(([y]) => [y, y])}
              width={1}
              opacity={0.6}
            />
            <Points points={fresh.points} color="loss" radius={4} hollow />
            <Points points={seen.points} radius={4.5} />
            <Label at={[-16, 18]} text={t("seen")} side="right" />
            <Label at={[-16, 15]} text={t("fresh")} side="right" color="loss" />
            <Label at={[14, 16]} text={t("perfect")} side="left" color="best" />
          </Chart>
          <Controls>
            {control("drift", {
              marks: [
                { at: 0, label: "X⁺y" },
                { at: 1, label: t("truth") },
              ],
            })}
          </Controls>
          <Readouts
            items={[
              { quantity: "length" },
              { quantity: "trainingError", digits: 1 },
              { quantity: "testError", color: "loss" },
            ]}
          />
        </div>
      </Panels>
    );
  },

  quantities({ state, result: { now, end, residual, seen, fresh, length, leastLength } }) {
    const [first, second] = end.map((weight) => Number(weight.toFixed(6)));
    return {
      start: given(state.start),
      theta: now.coefficients,
      end: [first, second],
      endFirst: first,
      endSecond: second,
      residual,
      length: harmless(length),
      leastLength,
      trainingError: harmless(seen.error),
      testError: harmless(fresh.error),
    };
  },

  scenes: {
    elsewhere: { start: [-2, 1] },
    fromZero: { start: [0, 0] },
    truth: { drift: 1 },
    wrongWay: { drift: -1 },
  },

  checks,
  questions: [
    {
      setup: "fromZero",
      change: { start: [2, 4] },
      answer: "a",
      derive: (_, { result: { end } }) => ({
        a: near(end, [1, 2]),
        b: near(end, [2, 1.5]),
        c: near(end, [3, 6]),
      }),
    },
  ],
  excerpts: ["gradient-descent", "pseudoinverse"],
  table: ({ training }) => training,
});

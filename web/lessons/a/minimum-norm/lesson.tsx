import {
  atStep,
  Controls,
  defineLesson,
  edits,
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
import { Panels, type Point, zip } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { graphOf, ownPoints, ownProblem } from "./own-problem.ts";
import { ONE_EXAMPLE, STEP_SIZE, wideProblem } from "./problems.ts";
import { PLANE, SolutionLine } from "./solution-line.tsx";
import { OwnCurve, Predictions } from "./wide-panels.tsx";

const LAST_STEP = 25;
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
    edits: edits(),
    seed: seed(),
  },

  compute({ start, step, drift, edits, seed }, engine) {
    const run = engine.minimize(ONE_EXAMPLE, { ...DESCENT, start });
    const trace = run.trace.slice(0, LAST_STEP + 1);
    const now = atStep(trace, step);

    const data = ownPoints(engine, edits);
    const own = data.isOwn ? ownProblem(engine, edits) : null;
    const { training, test, shortest, unseen } = own ?? wideProblem(engine, seed);
    const theta = shortest.map((weight, j) => weight + drift * unseen[j]);
    const [seen, fresh] = [training, test].map((problem) => {
      const { scores } = engine.evaluate(problem, theta);
      const { y } = problem.columns;
      const error = engine.compare(scores, y).meanSquaredError * data.units[1] ** 2;
      return { points: zip(y, scores), error };
    });
    return {
      ...{ trace, now, training, seen, fresh, data },
      own: own && { examples: own.examples, graph: graphOf(engine, theta) },
      end: asPoint(run),
      fromZero: asPoint(engine.minimize(ONE_EXAMPLE, DESCENT)),
      residual: -engine.evaluate(ONE_EXAMPLE, now.coefficients).slopes[0],
      length: engine.summarize(theta).norm,
      leastLength: engine.summarize(shortest).norm,
    };
  },

  view({ state, result: { trace, now, end, fromZero, seen, fresh, data, own }, set, t, control }) {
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
          {own ? (
            <OwnCurve data={data} {...own} onEdit={(edits) => set({ edits })} />
          ) : (
            <Predictions seen={seen.points} fresh={fresh.points} />
          )}
          <Controls>
            {control("drift", {
              marks: [{ at: 0, label: "X⁺y" }, ...(own ? [] : [{ at: 1, label: t("truth") }])],
            })}
          </Controls>
          <Readouts
            items={[
              { quantity: "length" },
              { quantity: "trainingError", digits: 1 },
              { quantity: "testError", color: "loss" },
            ]}
          />
          {own && <Text name="own" />}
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
  points: ({ data }) => data.original,
  suitPoints: () => ({ drift: 0 }),
  excerpts: ["gradient-descent", "pseudoinverse"],
  table: ({ training, data }) => (data.isOwn ? data.original.table : training),
});

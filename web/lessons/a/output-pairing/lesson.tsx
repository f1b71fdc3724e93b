import {
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  slider,
  steps,
  Text,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { hillsOf, runnersAt, STEPS } from "./learners.ts";
import { Network } from "./network.tsx";
import { Race, Slopes } from "./panels.tsx";

export default defineLesson({
  state: { start: slider(-5, [-10, 4], { step: 0.1 }), step: steps(4), edits: edits() },

  compute(state, engine) {
    const step = Math.min(state.step, STEPS);
    const runners = runnersAt(engine, state.start, step);
    const [first] = runnersAt(engine, state.start, 0);
    return {
      ...{ step, runners, first },
      hills: hillsOf(engine, state.edits),
      sigmoidSlopes: engine.respond("logit", [state.start, runners[1].logit]).slopes,
    };
  },

  view: ({ state, result: { runners, hills, step, first, sigmoidSlopes }, set, control }) => (
    <>
      <Panels>
        <Slopes
          {...{ runners, hills }}
          onEdit={(edits) => set({ edits })}
          start={state.start}
          startLoss={first.value}
          onMove={(start) => set({ start })}
        />
        <Race {...{ runners, step }} />
      </Panels>
      <Panels>
        <Network runners={runners} />
        <div style={{ display: "grid", gap: "14px", alignContent: "center", height: "100%" }}>
          {runners.map(({ name, logit, prediction, slope }) => (
            <Text
              key={name}
              name={`${name}Rule`}
              values={{
                logit,
                miss: 1 - prediction,
                factor: sigmoidSlopes[1],
                next: logit - slope,
              }}
            />
          ))}
        </div>
      </Panels>
      <Controls>{control("step", { last: STEPS })}</Controls>
      {hills.points.isOwn && (
        <Text name="own" values={{ wrong: hills.wrong, stalled: hills.stalled }} />
      )}
    </>
  ),

  quantities: ({ state, result: { runners, step, first, sigmoidSlopes } }) => ({
    step: given(step),
    start: given(state.start),
    firstPrediction: harmless(first.prediction),
    firstSlope: first.slope,
    firstFactor: sigmoidSlopes[0],
    bce: runners[0].prediction,
    mse: runners[1].prediction,
    bceCrossing: runners[0].crossing,
    mseCrossing: runners[1].crossing,
  }),

  scenes: {
    right: { start: 4, step: 0 },
    wrong: { start: -10, step: 0 },
    escaped: { start: -10, step: 20 },
    undecided: { start: 0, step: 0 },
  },

  checks,
  questions: [
    {
      change: { start: -6 },
      answer: "c",
      derive(before, after) {
        const [was, now] = [before, after].map(
          ({ result }) => result.runners[1].crossing ?? Infinity,
        );
        return {
          a: now === was + 1,
          b: near(now / was, 1.2, 0.1),
          c: near(now / was, 2.5, 0.3),
          d: now === Infinity,
        };
      },
    },
  ],
  points: ({ hills }) => hills.points,
  suitPoints: ({ result: { hills } }) => ({ start: Math.min(...hills.dots[0].map(([z]) => z)) }),
  thumbnail: { charts: [3] },
  excerpts: ["logistic-loss", "glm-loss", "softmax"],
  table: ({ runners: [bce, mse] }) => ({
    columns: { step: bce.steps, crossEntropy: bce.predictions, squaredError: mse.predictions },
  }),
});

import { Controls, defineLesson, slider, steps, Text } from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { lossCurves, runnersAt, STEPS } from "./learners.ts";
import { Network } from "./network.tsx";
import { Race, Slopes } from "./panels.tsx";

export default defineLesson({
  state: { start: slider(-5, [-10, 4], { step: 0.1 }), step: steps(4) },

  compute(state, engine) {
    const step = Math.min(state.step, STEPS);
    const runners = runnersAt(engine, state.start, step);
    const [first] = runnersAt(engine, state.start, 0);
    return {
      ...{ step, runners, first },
      curves: lossCurves(engine),
      sigmoidSlopes: engine.respond("logit", [state.start, runners[1].logit]).slopes,
    };
  },

  view: ({ state, result: { runners, curves, step, first, sigmoidSlopes }, set, control }) => (
    <>
      <Panels>
        <Slopes
          {...{ runners, curves }}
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
    </>
  ),

  quantities: ({ state, result: { runners, step, first, sigmoidSlopes } }) => ({
    step,
    start: state.start,
    firstPrediction: first.prediction,
    firstSlope: first.slope,
    firstFactor: sigmoidSlopes[0],
    bce: runners[0].prediction,
    mse: runners[1].prediction,
  }),

  checks,
  questions: [{ change: { start: -6 }, answer: "c" }],
  thumbnail: { charts: [3] },
  excerpts: ["logistic-loss", "glm-loss", "softmax"],
  table: ({ runners: [bce, mse] }) => ({
    columns: { step: bce.steps, crossEntropy: bce.predictions, squaredError: mse.predictions },
  }),
});

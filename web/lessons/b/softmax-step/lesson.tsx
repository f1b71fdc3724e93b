import { Controls, defineLesson, slider, steps, Text, vector } from "../../../kit/index.ts";
import { classColor, format, Panels } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { checks } from "./checks.ts";
import { Outcome, Plane, Pulls, SHIFTS } from "./stages.tsx";
import { fivePoints, LAST_STEP, lowered, updateAt } from "./working.ts";

export default defineLesson({
  state: {
    point: vector([0, 2], [-2.5, 2.5]),
    step: steps(1),
    shift: slider(0, SHIFTS, { step: 0.1 }),
  },

  compute({ point, step, shift }, engine) {
    const update = updateAt(engine, point, Math.min(step, LAST_STEP));
    return {
      data: fivePoints(engine, point),
      update,
      shifted: lowered(engine, update, shift),
      first: updateAt(engine, point, 1),
    };
  },

  view({ state: { step, shift }, result: { data, update, shifted }, set, control }) {
    const rules = update.before.pulls.map((pull, k) => ({
      k: k + 1,
      sign: pull < 0 ? "−" : "+",
      size: format(Math.abs(pull), 2),
      theta: biasLast(update.updated[k]),
    }));
    return (
      <>
        <Panels shares={[1.05, 1.25, 1.05]} least={290}>
          <div>
            <Pulls {...update} />
            <Text name="predicted" />
          </div>
          <div>
            <Plane data={data} update={update} onMove={(point) => set({ point })} />
            {rules.map((values, k) => (
              <div key={k} class={`c-${classColor(k)}`}>
                <Text name={step > 0 ? "rule" : "unmoved"} values={values} />
              </div>
            ))}
          </div>
          <div>
            <Outcome
              {...{ shifted, shift }}
              after={update.after}
              onShift={(shift) => set({ shift })}
            />
            <Text name="predictedAgain" />
          </div>
        </Panels>
        <Controls>{control("step", { last: LAST_STEP })}</Controls>
      </>
    );
  },

  quantities: ({ state: { shift }, result: { update, shifted, first } }) => ({
    shift,
    x: [...update.point, 1],
    label: update.label + 1,
    lossBefore: update.before.loss,
    lossAfter: shifted.loss,
    firstX: [...first.point, 1],
    loser: biasLast(first.updated[0]),
    winner: biasLast(first.updated[first.label]),
    scores: first.after.scores,
    probabilities: first.after.probabilities,
    firstLossBefore: first.before.loss,
    firstLossAfter: first.after.loss,
  }),

  checks,
  questions: [{ change: { point: [0, 0] }, answer: "b" }],
  excerpts: ["softmax", "softmax-gradient"],
  table: ({ data }) => data,
});

import { Controls, defineLesson, edits, pointSet, steps } from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { checks } from "./checks.ts";
import { LearnerPanel } from "./learner-panel.tsx";
import { batchUpdate, LAST_STEP, perceptronUpdate } from "./learners.ts";

const LEARNERS = ["perceptron", "logistic", "svm"] as const;

/** On a phone the three learners are three screens long, so the stepper follows the reader down. */
const IN_REACH = {
  position: "sticky",
  top: 0,
  zIndex: 1,
  paddingBottom: "8px",
  background: "var(--paper)",
};

export default defineLesson({
  state: { step: steps(1), edits: edits() },

  compute(state, engine) {
    const data = pointSet(engine, "four", {}, state.edits);
    const step = Math.min(state.step, LAST_STEP);
    return {
      data,
      step,
      perceptron: perceptronUpdate(engine, data.table, step),
      logistic: batchUpdate(engine, data.table, "logistic", step),
      svm: batchUpdate(engine, data.table, "svm", step),
    };
  },

  view: ({ result, set, control }) => (
    <>
      <div style={IN_REACH}>
        <Controls>{control("step", { last: LAST_STEP })}</Controls>
      </div>
      <Panels>
        {LEARNERS.map((name) => (
          <LearnerPanel
            key={name}
            name={name}
            data={result.data}
            update={result[name]}
            hasStarted={result.step > 0}
            onEdit={(edits) => set({ edits })}
          />
        ))}
      </Panels>
    </>
  ),

  quantities: ({ result }) => ({
    step: result.step,
    ...Object.fromEntries(LEARNERS.map((name) => [name, biasLast(result[name].after)])),
  }),

  checks,
  questions: [{ setup: { step: 4 }, change: { edits: { 1: [2.75, 2.25, 1] } }, answer: "a" }],
  thumbnail: { charts: [3] },
  excerpts: ["perceptron", "margin-losses", "gradient-descent"],
  table: ({ data }) => data.table,
});

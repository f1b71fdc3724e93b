import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  seed,
  slider,
  steps,
  Text,
} from "../../../kit/index.ts";
import { Panels, percent } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Plane } from "./plane.tsx";
import { RECIPES, SEED, sigmoidLearner, stepLearner, train } from "./training.ts";

const ALPHA = 0.1;
const TO_THE_END = steps().initial;

export default defineLesson({
  state: {
    step: steps(4),
    data: choice(RECIPES),
    ties: choice(["positive", "mistake"]),
    alpha: slider(ALPHA, [0.01, 100], { log: true }),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ step, data, ties, alpha, edits, seed }, engine) {
    const setting = { data, ties, alpha, seed };
    const training = train(engine, setting, edits);
    const done = Math.min(step, training.updates.length);
    return {
      ...training,
      done,
      row: training.updates.at(done)?.row ?? null,
      threshold: stepLearner(engine, training, setting, done),
      sigmoid: sigmoidLearner(engine, training, setting, done),
    };
  },

  view({ state, result, set, control }) {
    const { sample, row, threshold, sigmoid, updates, halts } = result;
    const shared = { sample, row, onEdit: (edits: Edits) => set({ edits }) };
    return (
      <>
        <Panels>
          <Plane kind="sigmoid" learner={sigmoid} {...shared} />
          <Plane kind="threshold" learner={threshold} {...shared} />
        </Panels>
        {row === null ? (
          <Text name={halts ? "done" : "stopped"} />
        ) : (
          <Text
            name="rule"
            values={{
              error: threshold.errors[row],
              input: [1, ...sample.points[row]],
              after: threshold.next,
            }}
          />
        )}
        <Controls>
          {control("step", { last: updates.length })}
          {control("data", { also: { edits: {}, step: TO_THE_END } })}
          {control("ties")}
          {/* The question changes the step size; until then its slider would only distract. */}
          {state.alpha !== ALPHA && control("alpha")}
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { done, threshold, updates, bound } }) => ({
    done,
    alpha: state.alpha,
    theta: threshold.weights,
    accuracy: percent(threshold.accuracy),
    updates: updates.length,
    limit: bound ?? "∞",
  }),

  checks,
  questions: [{ change: { alpha: 100 }, answer: "b" }],
  thumbnail: { charts: [2] },
  excerpts: ["perceptron", "widest-direction"],
  table: ({ sample }) => sample.table,
});

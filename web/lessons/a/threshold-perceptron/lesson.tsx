import {
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  given,
  harmless,
  near,
  Solution,
  seed,
  slider,
  steps,
  Text,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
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
          <Solution>
            <Text name={halts ? "done" : "stopped"} />
          </Solution>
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
        <RescaledNote data={sample} />
      </>
    );
  },

  quantities: ({ state, result: { done, threshold, updates, bound } }) => ({
    done: given(done),
    alpha: given(state.alpha),
    theta: threshold.weights,
    accuracy: harmless(threshold.accuracy),
    updates: updates.length,
    limit: bound ?? "∞",
  }),

  scenes: {
    first: { step: 0 },
    halted: { step: TO_THE_END },
    overlap: { data: "blobs", step: TO_THE_END },
    xor: { data: "xor", step: TO_THE_END },
  },

  checks,
  questions: [
    {
      change: { alpha: 100 },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const more = after.updates.length - before.updates.length;
        const isSameLine = near(
          after.threshold.weights,
          before.threshold.weights.map((weight) => 1000 * weight),
        );
        const partial = ({ sigmoid }: typeof after): number =>
          sigmoid.errors.filter((error) => Math.abs(error - Math.round(error)) > 0.05).length;
        return {
          a: more > 0,
          b: more === 0 && isSameLine && partial(after) < partial(before) / 4,
          c: more < 0,
        };
      },
    },
  ],
  points: ({ sample }) => sample.source,
  thumbnail: { charts: [2] },
  excerpts: ["perceptron", "widest-direction"],
  table: ({ sample }) => sample.source.table,
});

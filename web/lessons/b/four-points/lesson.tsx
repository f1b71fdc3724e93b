import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  near,
  pointSet,
  Solution,
  steps,
  Text,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { ChainPanel } from "./chain-panel.tsx";
import { checks } from "./checks.ts";
import { batchUpdate, LAST_STEP, LEARNERS, perceptronUpdate } from "./learners.ts";
import { PLANE, PlanePanel } from "./plane-panel.tsx";
import { Working } from "./working.tsx";

export default defineLesson({
  state: { step: steps(1), learner: choice(LEARNERS, "logistic"), edits: edits() },

  compute(state, engine) {
    const data = rescaled(pointSet(engine, "four", {}, state.edits), PLANE);
    const step = Math.min(state.step, LAST_STEP);
    const updates = {
      perceptron: perceptronUpdate(engine, data.table, step),
      logistic: batchUpdate(engine, data.table, "logistic", step),
      svm: batchUpdate(engine, data.table, "svm", step),
    };
    return { data, step, updates };
  },

  view({ state: { learner }, result: { data, step, updates }, set, control }) {
    const update = updates[learner];
    const pulls = update.pulls.map((pull) => (step > 0 ? pull : null));
    const values = { before: biasLast(update.before), after: biasLast(update.after) };
    return (
      <>
        <Panels>
          <PlanePanel {...{ learner, data, updates, pulls }} onEdit={(edits) => set({ edits })} />
          <Solution>
            <ChainPanel {...{ data, update, pulls }} />
          </Solution>
        </Panels>
        <Controls>
          {control("learner")}
          {control("step", { last: LAST_STEP, shown: given(`${step} / ${LAST_STEP}`) })}
        </Controls>
        <Panels>
          <Working points={data.points} {...{ update, pulls }} />
          <div>
            <Text name={step > 0 ? learner : "start"} values={values} />
            <RescaledNote data={data} />
          </div>
        </Panels>
      </>
    );
  },

  quantities({ state, result: { step, updates } }) {
    const { after, margins } = updates[state.learner];
    return {
      step: given(step),
      ...Object.fromEntries(LEARNERS.map((name) => [name, biasLast(updates[name].after)])),
      bias: after[0],
      firstWeight: after[1],
      secondWeight: after[2],
      leastMargin: Math.min(...margins),
    };
  },

  scenes: {
    firstMistake: { learner: "perceptron" },
    secondMistake: { learner: "perceptron", step: 4 },
    fading: { step: LAST_STEP },
    allPull: { learner: "svm" },
    oneRests: { learner: "svm", step: 2 },
  },
  sceneCharts: { fading: 2 },

  checks,
  questions: [
    {
      setup: { step: 4 },
      change: { edits: { 1: [2.75, 2.25, 1] } },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const unmoved = LEARNERS.filter((name) =>
          near(after.updates[name].after, before.updates[name].after),
        ).join();
        return { a: unmoved === "perceptron", b: unmoved === "perceptron,svm", c: unmoved === "" };
      },
    },
  ],
  points: ({ data }) => data.source,
  thumbnail: { charts: [2], scene: { learner: "logistic" } },
  excerpts: ["perceptron", "margin-losses", "gradient-descent"],
  table: ({ data }) => data.source.table,
});

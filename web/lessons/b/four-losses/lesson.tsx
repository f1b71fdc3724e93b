import { defineLesson, type Engine, memo, seed, vector } from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { BoundaryPanel, SIDE } from "./boundary-panel.tsx";
import { checks } from "./checks.ts";
import { Lanes } from "./lanes.tsx";
import { LEARNERS, lossCurves, respond, SIZE, withPoint } from "./losses.ts";

const HEIGHT = 410;

const cloud = memo((engine: Engine, seed: number) => engine.sample("blobs", { seed, n: SIZE }));

export default defineLesson({
  state: { z: vector([-0.3, -2.2], SIDE), seed: seed(4) },

  compute(state, engine) {
    const sample = cloud(engine, state.seed);
    const table = withPoint(sample, state.z);
    const responses = LEARNERS.map((learner) => respond(engine, learner, table));
    return { sample, table, responses, curves: lossCurves(engine) };
  },

  view: ({ state, result, set }) => (
    <Panels>
      <BoundaryPanel {...result} z={state.z} height={HEIGHT} onMove={(z) => set({ z })} />
      <Lanes {...result} height={HEIGHT} />
    </Panels>
  ),

  quantities({ result: { responses } }) {
    const [perceptron, hinge, logistic, squared] = responses.map(({ pull }) => pull);
    return { perceptron, hinge, logistic, squared };
  },

  checks,
  questions: [{ setup: { z: [-1, -1] }, change: { z: [-3, -3] }, answer: "c" }],
  thumbnail: { charts: [2] },
  excerpts: ["margin-losses", "logistic-loss"],
  table: ({ table }) => table,
});

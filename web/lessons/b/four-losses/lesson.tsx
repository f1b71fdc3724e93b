import { defineLesson, type Engine, memo, seed, vector } from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { BoundaryPanel, SIDE } from "./boundary-panel.tsx";
import { checks } from "./checks.ts";
import { LossChart } from "./loss-chart.tsx";
import { LEARNERS, lossCurves, respond, SIZE, withPoint } from "./losses.ts";

const cloud = memo((engine: Engine, seed: number) => {
  const sample = engine.sample("blobs", { seed, n: SIZE });
  return { sample, ghosts: LEARNERS.map(({ train }) => train(engine, sample)) };
});

export default defineLesson({
  state: { z: vector([-2.6, 2], SIDE), seed: seed() },

  compute(state, engine) {
    const { sample, ghosts } = cloud(engine, state.seed);
    const table = withPoint(sample, state.z);
    const responses = LEARNERS.map((learner) => respond(engine, learner, table));
    return { sample, table, ghosts, responses, curves: lossCurves(engine) };
  },

  view: ({ state, result: { sample, ghosts, responses, curves }, set }) => (
    <Panels>
      <div style={{ display: "grid", gap: "8px" }}>
        {[0, 2].map((first) => (
          <Panels key={first} least={130}>
            {[first, first + 1].map((k) => (
              <BoundaryPanel
                key={k}
                sample={sample}
                response={responses[k]}
                ghost={ghosts[k]}
                z={state.z}
                onMove={(z) => set({ z })}
              />
            ))}
          </Panels>
        ))}
      </div>
      <LossChart curves={curves} responses={responses} />
    </Panels>
  ),

  numbers({ result: { responses } }) {
    const [perceptron, hinge, logistic, squared] = responses.map(({ pull }) => pull);
    return { perceptron, hinge, logistic, squared };
  },

  checks,
  questions: [{ setup: { z: [-1, -1] }, change: { z: [-3, -3] }, answer: "c" }],
  excerpts: ["margin-losses", "logistic-loss"],
  table: ({ table }) => table,
});

import {
  defineLesson,
  type Edits,
  type Engine,
  edits,
  Harmless,
  harmless,
  memo,
  near,
  pointSet,
  seed,
  vector,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { RescaledNote, rescaled } from "../../shared/rescaled.tsx";
import { BoundaryPanel, SIDE } from "./boundary-panel.tsx";
import { checks } from "./checks.ts";
import { Lanes } from "./lanes.tsx";
import { LEARNERS, lossCurves, respond, SIZE, withPoint } from "./losses.ts";

const HEIGHT = 410;

const cloud = memo((engine: Engine, seed: number, edits: Edits) =>
  rescaled(pointSet(engine, "blobs", { seed, n: SIZE }, edits), { x: SIDE, y: SIDE }),
);

export default defineLesson({
  state: { z: vector([-0.3, -2.2], SIDE), edits: edits(), seed: seed(4) },

  compute(state, engine) {
    const data = cloud(engine, state.seed, state.edits);
    const table = withPoint(data.table, state.z);
    const responses = LEARNERS.map((learner) => respond(engine, learner, table));
    return { data, table, responses, curves: lossCurves(engine) };
  },

  view: ({ state, result, set }) => (
    <Harmless>
      <Panels>
        <BoundaryPanel
          {...result}
          z={state.z}
          height={HEIGHT}
          onMove={(z) => set({ z })}
          onEdit={(edits) => set({ edits })}
        />
        <Lanes {...result} height={HEIGHT} />
      </Panels>
      <RescaledNote data={result.data} />
    </Harmless>
  ),

  quantities({ result: { responses } }) {
    const [perceptron, hinge, logistic, squared] = responses.map(({ pull }) => harmless(pull));
    return { perceptron, hinge, logistic, squared };
  },

  scenes: {
    barely: { z: [0.3, 0.1] },
    clear: { z: [1.5, 1] },
    far: { z: [3.5, 3.5] },
  },
  sceneCharts: { barely: 2, clear: 2, far: 2 },

  checks,
  questions: [
    {
      setup: { z: [-1, -1] },
      change: { z: [-3, -3] },
      answer: "c",
      derive(before, after) {
        const [was, is] = [before, after].map(({ result }) => result.responses[1]);
        const isFull = near([was.pull, is.pull], [1, 1]);
        const hasMoved = !near(is.coefficients, was.coefficients, 0.01);
        return { a: is.pull > was.pull && hasMoved, b: isFull && !hasMoved, c: isFull && hasMoved };
      },
    },
  ],
  points: ({ data }) => data.source,
  thumbnail: { charts: [2] },
  excerpts: ["margin-losses", "logistic-loss"],
  table: ({ data, table }) => (data.isMoved ? data.source.table : table),
});

import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  near,
  Solution,
  seed,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import { Chart, Panels, Points } from "../../../marks/index.ts";
import { outcomeNear } from "../../shared/outcome-near.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { checks } from "./checks.ts";
import { experiments, LAST_STEP } from "./experiments.ts";
import { DRAWINGS, IDEAS, type Idea, type IdeaName, TWIN_PLANE } from "./ideas.tsx";
import { TARGETS } from "./targets.ts";
import { Thumbnails } from "./thumbnails.tsx";

const HEIGHT = 300;

export default defineLesson({
  state: {
    target: choice(TARGETS, "count"),
    idea: choice(IDEAS),
    example: vector([0.57, 0.4], [0, 1]),
    start: vector([-0.6, 0.3], TWIN_PLANE.x, TWIN_PLANE.y),
    step: steps(),
    edits: edits(),
    seed: seed(2),
  },

  compute: (state, engine) => experiments(engine, state),

  view({ state: { target, idea, seed, edits }, result, set, t, control }) {
    const { glm, points, scaled } = result;
    const draw = (name: IdeaName): Idea => DRAWINGS[name](result, t, set);
    const { onData, knob, axes, sketch, details } = draw(idea);
    const isTrained = idea === "speed" || idea === "gradient";
    const shown = idea === "gradient" && target === "wait" ? "otherLink" : idea;
    const isReweighted = idea === "weights" && result.data.isOwn;
    const block = idea === "noise" ? target : isReweighted ? "reweighted" : shown;
    return (
      <>
        <Panels>
          <Chart
            title={t(`model.${target}`)}
            x={glm.x}
            y={glm.y}
            xLabel="x"
            yLabel="y"
            height={HEIGHT}
          >
            <Points points={points} radius={2.5} opacity={0.45} />
            <Solution>{onData}</Solution>
            <PointEditor
              data={result.data}
              rowAt={([x, y]) => [x, outcomeNear(glm.family, y)]}
              onEdit={(edits) => set({ edits })}
            />
            {knob}
          </Chart>
          <Chart title={t(shown)} {...axes} height={HEIGHT}>
            {sketch}
            {details}
          </Chart>
        </Panels>
        <Text name={block} />
        <Thumbnails
          chosen={idea}
          onChoose={(idea) => set({ idea, step: steps().initial })}
          draw={draw}
          version={JSON.stringify([target, seed, idea, edits])}
        />
        <Controls>
          {control("target", { also: { step: steps().initial, edits: {} } })}
          {isTrained && control("step", { last: LAST_STEP })}
        </Controls>
        <Notes of={[scaled.best]} except={["overdispersion"]} />
      </>
    );
  },

  quantities: ({ state, result: { now, raw, scaled, mine, fromZero }, t }) => ({
    model: given(t(`model.${state.target}`)),
    idea: given(t(state.idea)),
    step: given(Math.min(state.step, LAST_STEP)),
    theta: now.theta,
    bestSlope: raw.best.coefficients[1],
    rawKappa: harmless(raw.kappa),
    scaledKappa: harmless(scaled.kappa),
    mine: mine.weights,
    fromZero: fromZero.weights,
  }),

  scenes: {
    bell: { target: "real", example: [0.57, 0.65] },
    coin: { target: "binary", example: [0.57, 0.9] },
    lopsided: { target: "wait" },
    race: { idea: "speed", step: 40 },
    tie: { idea: "tie" },
    diagonal: { idea: "gradient", step: 3 },
    offDiagonal: { idea: "gradient", target: "wait" },
    swinging: { idea: "weights" },
  },

  checks,
  questions: [
    {
      setup: "tie",
      change: { start: [0.3, 1.2] },
      answer: "a",
      derive({ result: before }, { result: { mine, fromZero } }) {
        return {
          a: near(mine.weights, before.mine.weights, 1e-3),
          b: near(mine.weights, fromZero.weights, 1e-3),
          c: mine.weights.every((weight, j) => weight > before.mine.weights[j] + 1e-3),
        };
      },
    },
  ],
  points: ({ data }) => data,

  excerpts: ["families", "glm-loss", "linear-objective"],
  table: ({ table }) => table,
});

import {
  Controls,
  choice,
  defineLesson,
  Notes,
  seed,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import { Chart, Panels, Points } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { experiments, LAST_STEP } from "./experiments.ts";
import { DRAWINGS, IDEAS, type Idea, type IdeaName, TWIN_PLANE } from "./ideas.tsx";
import { TARGETS } from "./targets.ts";
import { Thumbnails } from "./thumbnails.tsx";

const HEIGHT = 250;

export default defineLesson({
  state: {
    target: choice(TARGETS, "count"),
    idea: choice(IDEAS),
    example: vector([0.57, 0.4], [0, 1]),
    start: vector([-0.6, 0.3], TWIN_PLANE.x, TWIN_PLANE.y),
    step: steps(),
    seed: seed(2),
  },

  compute: (state, engine) => experiments(engine, state),

  view({ state: { target, idea, seed }, result, set, t, control }) {
    const { glm, points, scaled } = result;
    const draw = (name: IdeaName): Idea => DRAWINGS[name](result, t, set);
    const { onData, axes, sketch, details } = draw(idea);
    const isTrained = idea === "speed" || idea === "gradient";
    const shown = idea === "gradient" && target === "wait" ? "otherLink" : idea;
    return (
      <>
        <Thumbnails
          chosen={idea}
          onChoose={(idea) => set({ idea, step: steps().initial })}
          draw={draw}
          version={[target, seed, idea].join()}
        />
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
            {onData}
          </Chart>
          <Chart title={t(shown)} {...axes} height={HEIGHT}>
            {sketch}
            {details}
          </Chart>
        </Panels>
        <Text name={idea === "noise" ? target : shown} />
        <Controls>
          {control("target", { also: { step: steps().initial } })}
          {isTrained && control("step", { last: LAST_STEP })}
        </Controls>
        <Notes of={[scaled.best]} except={["overdispersion"]} />
      </>
    );
  },

  quantities: ({ state, result: { now, raw, scaled, mine, fromZero }, t }) => ({
    model: t(`model.${state.target}`),
    idea: t(state.idea),
    step: Math.min(state.step, LAST_STEP),
    theta: now.theta,
    rawKappa: raw.kappa,
    scaledKappa: scaled.kappa,
    mine: mine.weights,
    fromZero: fromZero.weights,
  }),

  checks,
  questions: [{ setup: { idea: "tie" }, change: { start: [0.3, 1.2] }, answer: "a" }],
  thumbnail: { charts: [6] },
  excerpts: ["families", "glm-loss", "linear-objective"],
  table: ({ table }) => table,
});

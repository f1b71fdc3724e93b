import {
  atStep,
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  near,
  Solution,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import { format, Panels, type Point } from "../../../marks/index.ts";
import { trioPoints } from "../../shared/trio-points.tsx";
import { checks } from "./checks.ts";
import {
  candidates,
  graphOf,
  landscape,
  lossCurves,
  OPTIONS,
  PARTS,
  planeOf,
  solve,
  swap,
  TRIO,
  XS,
  YS,
} from "./method.ts";
import { LossPanel, ModelPanel, OptimizerPanel } from "./panels.tsx";

/** Two fits whose predictions are this close count as the same answer. */
const SAME = 0.005;

function rounded(value: number): number {
  return Number(value.toFixed(3));
}

export default defineLesson({
  state: {
    model: choice(OPTIONS.model),
    loss: choice(OPTIONS.loss),
    optimizer: choice(OPTIONS.optimizer, "descent"),
    /** The part that was changed last. The fit from before that change stays as a ghost. */
    swapped: choice(PARTS, "loss"),
    heights: vector(TRIO, [0.5, 2.5]),
    edits: edits(),
    step: steps(),
  },

  compute({ model, loss, optimizer, swapped, heights, edits, step }, engine) {
    const data = trioPoints(engine, heights, edits, { x: XS, y: YS });
    const method = { model, loss, optimizer };
    const fit = solve(engine, method, data.table);
    const theta = atStep(fit.trace, step)?.coefficients ?? fit.answer;
    const here = engine.evaluate(fit.problem, theta);

    // Unless it is the optimizer that changed, the ghost needs no second descent.
    const quickest = swapped === "optimizer" ? method : { ...method, optimizer: "direct" as const };
    const old = solve(engine, swap(quickest, swapped), data.table);
    const oldScores = engine.evaluate(old.problem, old.answer).scores;
    const plane = planeOf(model, data.isOwn);
    return {
      ...{ data, fit, theta, here, plane },
      graph: graphOf(engine, theta),
      ghost: { theta: old.answer, graph: graphOf(engine, old.answer) },
      hasMoved: engine.compare(here.scores, oldScores).largestError > SAME,
      candidates: candidates(engine, model),
      curves: lossCurves(engine),
      surface: landscape(engine, method, data.table, plane),
    };
  },

  view({ state, result, set, control }) {
    const { data, fit, theta, here, ghost } = result;
    const last = fit.trace.length - 1;
    const path = fit.trace.slice(0, state.step + 1).map(({ coefficients }) => coefficients);
    const costs = data.targets.map((height, i): Point => [height - here.scores[i], here.losses[i]]);
    const verdict = result.hasMoved ? "moved" : "stayed";
    const panels = {
      model: (
        <ModelPanel
          loss={state.loss}
          data={data}
          onEdit={(edits) => set({ edits })}
          fitted={here.scores}
          graph={result.graph}
          ghost={ghost.graph}
          candidates={result.candidates}
          onLift={(heights) => set({ heights })}
        />
      ),
      loss: <LossPanel loss={state.loss} curves={result.curves} costs={costs} />,
      optimizer: (
        <OptimizerPanel
          plane={result.plane}
          surface={result.surface}
          best={fit.best}
          theta={theta}
          ghost={ghost.theta}
          path={path}
        />
      ),
    };
    return (
      <>
        <Panels least={260}>
          {panels.model}
          {panels.loss}
          {panels.optimizer}
        </Panels>
        <Solution>
          <Text name={state.step < last ? "descending" : verdict} />
        </Solution>
        {data.isOwn && <Text name="own" />}
        <Controls>
          {PARTS.map((part) => (
            <div key={part}>
              {control(part, { also: { swapped: part, step: steps().initial } })}
            </div>
          ))}
        </Controls>
        {last >= 0 && (
          <Controls>
            {control("step", { last, shown: given(format(atStep(fit.trace, state.step).step)) })}
          </Controls>
        )}
      </>
    );
  },

  quantities: ({ state, result: { theta, here, ghost }, t }) => ({
    part: given(t(state.swapped)),
    intercept: theta[0],
    slope: theta[1],
    theta: theta.map(rounded),
    ghost: ghost.theta.map(rounded),
    gradient: here.gradient.map(rounded),
    value: here.value < 1e-9 ? 0 : here.value,
  }),

  scenes: {
    absolute: { loss: "absolute", swapped: "loss" },
    parabola: { model: "parabola", swapped: "model" },
    exact: { optimizer: "direct", swapped: "optimizer" },
    early: { swapped: "optimizer", step: 2 },
  },
  sceneCharts: { absolute: 3, exact: 3, early: 3 },

  checks,
  questions: [
    {
      setup: { model: "parabola", optimizer: "direct", swapped: "model" },
      change: { loss: "absolute", swapped: "loss" },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const bend = Math.abs(after.theta[2]) - Math.abs(before.theta[2]);
        return { a: bend < -1e-6, b: bend > 1e-6, c: near(after.theta, before.theta) };
      },
    },
  ],
  points: ({ data }) => data.original,
  suitPoints: () => ({ optimizer: "direct" as const, swapped: "loss" as const }),
  thumbnail: { charts: [1, 2, 3] },
  excerpts: ["linear-objective", "gradient-descent"],
  table: ({ data }) => data.original.table,
});

import {
  atStep,
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Notes,
  pointSet,
  seed,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import { Chart, Curve, linspace, Panels, type Point, zip } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import {
  descend,
  LAST_STEP,
  lossCurves,
  problemOf,
  ROWS,
  redrawnWeights,
  settle,
} from "./experiments.ts";
import { Gradient, HEIGHT, Noise, Speed, Tie, TWIN_PLANE, Weights } from "./ideas.tsx";
import { GLMS, TARGETS } from "./targets.ts";

export default defineLesson({
  state: {
    target: choice(TARGETS, "count"),
    step: steps(),
    /** The first weights of a feature and its copy, in units of the target's `weight`. */
    start: vector([-0.6, 0.3], TWIN_PLANE.x, TWIN_PLANE.y),
    edits: edits(),
    seed: seed(2),
  },

  compute({ target, step, start, edits, seed }, engine) {
    const glm = GLMS[target];
    const data = pointSet(engine, glm.recipe, { n: ROWS, seed, features: [glm.feature] }, edits);
    const { scaling, ...table } = engine.standardize(data.table);
    const problem = problemOf(target, data.table);
    const scaled = descend(engine, problemOf(target, table));
    const theta = engine.unstandardize(atStep(scaled.run.trace, step).coefficients, scaling);

    const xs = linspace(glm.x, 50);
    const rule = { kind: "mean", link: glm.link, coefficients: theta } as const;
    const curve = engine.predict({ features: ["x"], rule }, { x: xs }).values;
    const { scores, slopes } = engine.evaluate(problem, theta);
    const errors = engine.respond(glm.link, scores).means.map((mean, i) => mean - data.targets[i]);
    const from: Point = [start[0] * glm.weight, start[1] * glm.weight];
    return {
      ...{ glm, data, scaled, theta, from },
      raw: descend(engine, problem),
      curve: zip(xs, curve),
      losses: lossCurves(engine, target),
      slopes: zip(errors, slopes),
      ends: {
        mine: settle(engine, target, table, from),
        fromZero: settle(engine, target, table, [0, 0]),
      },
      pairs: redrawnWeights(engine, target, seed),
    };
  },

  view({ state: { target, step }, result, set, t, control }) {
    const { glm, data, raw, scaled, from, ends } = result;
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
            <DataPoints
              data={data}
              axis="x"
              radius={2.5}
              opacity={0.6}
              onEdit={(edits) => set({ edits })}
            />
            <Curve points={result.curve} width={2.5} />
          </Chart>
          <Noise glm={glm} curves={result.losses} />
          <Speed {...{ raw, scaled, step }} />
        </Panels>
        <Panels>
          <Tie glm={glm} start={from} ends={ends} onMove={(start) => set({ start })} />
          <Gradient glm={glm} points={result.slopes} />
          <Weights glm={glm} pairs={result.pairs} />
        </Panels>
        <Text name={`${target}Rule`} />
        <Controls>
          {control("target", { also: { edits: {} } })}
          {control("step", { last: LAST_STEP })}
        </Controls>
        <Notes of={[scaled.best]} except={["overdispersion"]} />
      </>
    );
  },

  numbers: ({ state, result: { theta, raw, scaled, ends }, t }) => ({
    model: t(`model.${state.target}`),
    step: Math.min(state.step, LAST_STEP),
    theta,
    rawKappa: raw.kappa,
    scaledKappa: scaled.kappa,
    mine: ends.mine,
    fromZero: ends.fromZero,
  }),

  checks,
  questions: [{ change: { start: [0.3, 1.2] }, answer: "a" }],
  excerpts: ["families", "glm-loss", "linear-objective"],
  table: ({ data }) => data.table,
});

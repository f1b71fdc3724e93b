import {
  Action,
  Controls,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  Given,
  given,
  harmless,
  memo,
  Notes,
  near,
  pointSet,
  Readouts,
  vector,
  Yours,
} from "../../../kit/index.ts";
import { Chart, Handle, Line, Panels, Squares } from "../../../marks/index.ts";
import { Bowl } from "../../shared/bowl.tsx";
import { LineHandles } from "../../shared/line-handles.tsx";
import { checks } from "./checks.ts";
import { knobsIn, planesOf } from "./planes.ts";

const bowlOf = memo((engine, edits: Edits) => {
  const data = pointSet(engine, "trio", {}, edits);
  const problem = { ...data.table, loss: "squared" } as const;
  const spectrum = engine.spectrum(engine.evaluate(problem).hessian);
  return { data, problem, spectrum, best: engine.optimum(problem) };
});

export default defineLesson({
  state: { theta: vector([0.4, 0.5], [-1e12, 1e12]), edits: edits() },

  compute({ theta, edits }, engine) {
    const bowl = bowlOf(engine, edits);
    return { ...bowl, mine: engine.evaluate(bowl.problem, theta) };
  },

  view({ state: { theta }, result: { data, mine, best, spectrum }, set, t }) {
    const [intercept, slope] = best.coefficients;
    const planes = planesOf(data);
    return (
      <>
        <Panels>
          <Chart
            title={t("data")}
            {...planes.data}
            xLabel="x"
            yLabel="y"
            height={350}
            equal={!data.isOwn}
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Squares points={data.points} fitted={mine.scores} slope={theta[1]} />
            <Line coefficients={best.coefficients} color="best" label={t("best")} dashed />
            <Given>
              <Line coefficients={theta} width={2.5} />
            </Given>
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
            <LineHandles
              coefficients={theta}
              at={knobsIn(planes.data.x)}
              onMove={(theta) => set({ theta })}
            />
          </Chart>
          <Chart
            title={t("cost")}
            {...planes.lines}
            xLabel={t("intercept")}
            yLabel={t("slope")}
            height={350}
          >
            <Bowl
              centre={[intercept, slope]}
              spectrum={spectrum}
              spacing={planes.spacing}
              rings={13}
            />
            <Yours of="squared-loss" />
            <Handle
              at={theta}
              name={t("mine")}
              label={t("mine")}
              side="left"
              onMove={(theta) => set({ theta })}
            />
          </Chart>
        </Panels>
        <Controls>
          <Readouts
            items={[
              { quantity: "cost", color: "loss" },
              { quantity: "least", color: "best" },
            ]}
          />
          <Action label={t("fit")} onPress={() => set({ theta: [intercept, slope] })} primary />
        </Controls>
        <Notes of={[best]} />
      </>
    );
  },

  quantities: ({ state, result: { mine, best } }) => ({
    theta: given(state.theta),
    cost: harmless(mine.value),
    gradient: mine.gradient,
    best: best.coefficients,
    bestIntercept: best.coefficients[0],
    bestSlope: best.coefficients[1],
    least: best.value,
  }),

  scenes: {
    best: ({ best }) => ({ theta: best.coefficients }),
    // The three points have their mean at (1, 5/3).
    cancelling: { theta: [5 / 3 + 0.25, -0.25] },
    along: { theta: [7 / 6 + 0.4, 0.1] },
    across: { theta: [7 / 6 - 0.4, 0.1] },
    stacked: { edits: { 0: [1, 1.3], 2: [1, 2.7] } },
    stray: [{ edits: { 2: [2, -0.2] } }, "best"],
  },
  sceneCharts: { best: 2, stacked: 2 },

  checks,
  questions: [
    {
      setup: "best",
      change: { edits: { 1: [1, 2.9] } },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const [rise, tilt] = after.best.coefficients.map((c, j) => c - before.best.coefficients[j]);
        return { a: tilt > 1e-6, b: near([rise, tilt], [0.3, 0]), c: near(rise + tilt, 0.9) };
      },
    },
  ],
  points: ({ data }) => data,
  suitPoints({ result }) {
    const [low, high] = planesOf(result.data).data.y;
    return { theta: [(low + high) / 2, 0] };
  },
  excerpts: ["squared-loss", "linear-objective"],
  table: ({ data }) => data.table,
});

import {
  Action,
  Controls,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  memo,
  Notes,
  pointSet,
  Readouts,
  vector,
  Yours,
} from "../../../kit/index.ts";
import { Chart, Handle, Line, Panels, type Range, Squares } from "../../../marks/index.ts";
import { Bowl } from "../../shared/bowl.tsx";
import { LineHandles } from "../../shared/line-handles.tsx";
import { checks } from "./checks.ts";

const PLANE: { x: Range; y: Range } = { x: [-0.6, 3], y: [-1, 2] };

const bowlOf = memo((engine, edits: Edits) => {
  const data = pointSet(engine, "trio", {}, edits);
  const problem = { ...data.table, loss: "squared" } as const;
  const spectrum = engine.spectrum(engine.evaluate(problem).hessian);
  return { data, problem, spectrum, best: engine.optimum(problem) };
});

export default defineLesson({
  state: { theta: vector([0.4, 0.5], [-20, 20]), edits: edits() },

  compute({ theta, edits }, engine) {
    const bowl = bowlOf(engine, edits);
    return { ...bowl, mine: engine.evaluate(bowl.problem, theta) };
  },

  view({ state: { theta }, result: { data, mine, best, spectrum }, set, t }) {
    const [intercept, slope] = best.coefficients;
    return (
      <>
        <Panels>
          <Chart
            title={t("data")}
            x={[-1, 3.4]}
            y={[-0.4, 3.2]}
            xLabel="x"
            yLabel="y"
            height={350}
            equal
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Squares points={data.points} fitted={mine.scores} slope={theta[1]} />
            <Line coefficients={best.coefficients} color="best" label={t("best")} dashed />
            <Line coefficients={theta} width={2.5} />
            <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
            <LineHandles coefficients={theta} at={[-0.6, 3]} onMove={(theta) => set({ theta })} />
          </Chart>
          <Chart
            title={t("cost")}
            {...PLANE}
            xLabel={t("intercept")}
            yLabel={t("slope")}
            height={350}
          >
            <Bowl centre={[intercept, slope]} spectrum={spectrum} spacing={0.2} rings={13} />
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
              { label: t("myCost"), value: mine.value, color: "loss" },
              { label: t("leastCost"), value: best.value, color: "best" },
            ]}
          />
          <Action label={t("fit")} onPress={() => set({ theta: [intercept, slope] })} primary />
        </Controls>
        <Notes of={[best]} />
      </>
    );
  },

  quantities: ({ state, result: { mine, best } }) => ({
    theta: state.theta,
    cost: mine.value,
    gradient: mine.gradient,
    best: best.coefficients,
    least: best.value,
  }),

  checks,
  questions: [
    {
      setup: { theta: [7 / 6, 0.5] },
      change: { edits: { 1: [1, 2.9] } },
      answer: "b",
    },
  ],
  excerpts: ["squared-loss", "linear-objective"],
  table: ({ data }) => data.table,
});

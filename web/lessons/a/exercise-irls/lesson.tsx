import {
  Controls,
  DataPoints,
  defineLesson,
  edits,
  Notes,
  pointSet,
  seed,
  steps,
  Text,
  Yours,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Line,
  linspace,
  Panels,
  type Point,
  Points,
  type Range,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { newtonPath, stepBothWays } from "./step.ts";

const SIZE: Range = [-0.5, 6.5];
const SCORE: Range = [-10, 10];
const SIZES = linspace(SIZE, 71);
const LAST_STEP = 7;

export default defineLesson({
  state: { step: steps(2), edits: edits(), seed: seed() },

  compute(state, engine) {
    const data = pointSet(engine, "tumour", { seed: state.seed }, state.edits);
    const path = newtonPath(engine, data.table, LAST_STEP);
    const step = Math.min(state.step, path.length - 1);
    const now = path[step];
    const both = stepBothWays(engine, data.table, now);
    function sigmoid(coefficients: number[]): Point[] {
      const rule = { kind: "mean", link: "logit", coefficients } as const;
      return zip(SIZES, engine.predict({ features: ["x"], rule }, { x: SIZES }).values);
    }
    return {
      ...{ data, step, now, ...both },
      last: path.length - 1,
      curves: [sigmoid(now), sigmoid(both.byNewton)],
      best: engine.optimum({ ...data.table, loss: "logistic" }),
    };
  },

  view({ result, set, t, control }) {
    const { data, now, scores, weights, responses, curves } = result;
    const sizes = data.table.columns.x;
    // A response beyond the chart waits at its edge.
    const targets = zip(
      sizes,
      responses.map((z) => clamp(z, SCORE)),
    );
    // The area is in proportion to the weight, with a speck left at weight 0.
    const radii = weights.map((weight) => Math.max(16 * Math.sqrt(weight), 1.3));
    const markers = { points: targets, labels: data.labels, radius: radii };
    const shared = { x: SIZE, xLabel: t("size"), height: 320 };
    return (
      <>
        <Panels shares={[4, 5]}>
          <Chart {...shared} title={t("labels")} y={[-0.1, 1.1]} yLabel="y, h" yTicks={[0, 0.5, 1]}>
            <Curve
              points={curves[0]}
              color="muted"
              label={t("now")}
              labelAt={0.63}
              side="right"
              dashed
            />
            <Curve points={curves[1]} label={t("next")} labelAt={0.6} side="left" />
            <DataPoints data={data} axis="x" opacity={0.75} onEdit={(edits) => set({ edits })} />
          </Chart>
          <Chart {...shared} title={t("regression")} y={SCORE} yLabel={t("response")}>
            <Segments from={zip(sizes, scores)} to={targets} width={1} opacity={0.35} />
            <Points {...markers} opacity={0.25} />
            <Points {...markers} opacity={0.8} hollow />
            <Yours of="irls" />
            <Line
              coefficients={now}
              color="muted"
              label={t("now")}
              labelAt={0.96}
              side="below"
              dashed
            />
            <Line
              coefficients={result.byLeastSquares}
              label={t("fitted")}
              labelAt={0.95}
              side="left"
            />
          </Chart>
        </Panels>
        <Controls>
          {control("step", { last: result.last })}
          <Text name="rule" />
        </Controls>
        <Notes of={[result.best]} />
      </>
    );
  },

  quantities: ({ result: { step, now, byNewton, byLeastSquares } }) => ({
    step,
    now,
    byNewton,
    byLeastSquares,
  }),

  tasks: [
    {
      expected: (engine) =>
        engine.loss({ loss: "logistic" }, engine.link("logit", [0.8]), 0).weights[0],
      tolerance: 0.002,
    },
    {
      expected: (engine) =>
        engine.loss({ loss: "logistic" }, engine.link("logit", [0.8]), 0).workingResponses[0],
      tolerance: 0.02,
    },
    {
      solved: (_, { scores, responses }) => responses.some((z, i) => Math.abs(z - scores[i]) > 100),
      solution: { step: LAST_STEP, edits: { 1: [6.4, 0] } },
    },
  ],
  checks,
  questions: [{ change: { step: 0 }, answer: "b" }],
  thumbnail: { charts: [2] },
  excerpts: ["irls", "newton"],
  table: ({ data }) => data.table,
});

import {
  Controls,
  DataPoints,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  near,
  pointSet,
  Solution,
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

const LAST_STEP = 7;

export default defineLesson({
  state: { step: steps(2), edits: edits(), seed: seed() },

  compute(state, engine) {
    const data = pointSet(engine, "tumour", { seed: state.seed }, state.edits);
    const path = newtonPath(engine, data.table, LAST_STEP);
    const step = Math.min(state.step, path.length - 1);
    const now = path[step];
    const both = stepBothWays(engine, data.table, now);
    const axis = data.span(0, SIZE);
    const sizes = linspace(axis, 71);
    function sigmoid(coefficients: number[]): Point[] {
      const rule = { kind: "mean", link: "logit", coefficients } as const;
      return zip(sizes, engine.predict({ features: ["x"], rule }, { x: sizes }).values);
    }
    return {
      ...{ data, axis, step, now, ...both },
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
    const shared = { x: result.axis, xLabel: data.isOwn ? "x" : t("size"), height: 320 };
    return (
      <>
        <Panels shares={[4, 5]}>
          <Chart
            {...shared}
            title={t("labels")}
            y={[-0.1, 1.1]}
            yLabel="y, h"
            yTicks={[0, 0.5, 1]}
            onPress={([x, y]) => set({ edits: data.added([x, Number(y > 0.5)]) })}
          >
            <Curve
              points={curves[0]}
              color="muted"
              label={t("now")}
              labelAt={0.63}
              side="right"
              dashed
            />
            <Solution>
              <Curve points={curves[1]} label={t("next")} labelAt={0.6} side="left" />
            </Solution>
            <DataPoints
              data={data}
              axis="x"
              opacity={0.75}
              onEdit={(edits) => set({ edits })}
              removable
            />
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
            <Solution>
              <Line
                coefficients={result.byLeastSquares}
                label={t("fitted")}
                labelAt={0.95}
                side="left"
              />
            </Solution>
          </Chart>
        </Panels>
        <Controls>
          {control("step", { last: result.last, shown: given(result.step) })}
          <Text name="rule" />
        </Controls>
        <Notes of={[result.best]} />
      </>
    );
  },

  quantities: ({ result: { step, now, byNewton, byLeastSquares, weights, best } }) => ({
    step: given(step),
    now: harmless(now),
    byNewton,
    byLeastSquares,
    nextIntercept: byNewton[0],
    nextSlope: byNewton[1],
    leastWeight: Math.min(...weights),
    bestSlope: best.status === "converged" ? best.coefficients[1] : null,
  }),

  scenes: {
    early: { step: 1 },
    settled: { step: LAST_STEP },
    stray: { step: 3, edits: { 1: [4.6, 0] } },
    far: { step: LAST_STEP, edits: { 1: [6.4, 0] } },
  },

  tasks: [
    {
      expected: (engine) =>
        engine.loss({ loss: "logistic" }, engine.link("logit", [0.8]), 0).weights[0],
      tolerance: 0.002,
      stated: 0.16,
    },
    {
      expected: (engine) =>
        engine.loss({ loss: "logistic" }, engine.link("logit", [0.8]), 0).workingResponses[0],
      tolerance: 0.02,
      stated: -3.61,
    },
    {
      solved: (_, { scores, responses }) => responses.some((z, i) => Math.abs(z - scores[i]) > 100),
      solution: "far",
    },
  ],
  checks,
  questions: [
    {
      change: { step: 0 },
      answer: "b",
      derive(_, { result: { responses, weights } }) {
        const hasTwoRows = responses.every((z) => near(Math.abs(z), 2));
        const isEven = weights.every((weight) => near(weight, weights[0]));
        return {
          a: responses.every((z) => near(z, 0)),
          b: hasTwoRows && isEven,
          c: hasTwoRows && !isEven,
        };
      },
    },
  ],
  points: ({ data }) => data,
  thumbnail: { charts: [2] },
  excerpts: ["irls", "newton"],
  table: ({ data }) => data.table,
});

import { Controls, choice, defineLesson, Readouts, seed, slider } from "../../../kit/index.ts";
import { Chart, Curve, Line, linspace, Panels, Points, zip } from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { weightBell } from "../../shared/weight-bell.ts";
import { checks } from "./checks.ts";
import { ACROSS, Answers, Attention, AXES, Outside, STAND, Swarms } from "./panels.tsx";
import { QUERIES, redrawn, SOURCES, smoothers, truthAt } from "./redraws.ts";

/** Shows a zero that carries rounding error, such as sin 2 pi, as 0. */
function rounded(value: number): number {
  return Math.abs(value) < 1e-9 ? 0 : value;
}

export default defineLesson({
  state: {
    query: slider(0, [0, 1]),
    tau: choice(["0.01", "0.05", "0.1", "0.5"], "0.1"),
    source: choice(SOURCES),
    seed: seed(9),
  },

  compute(state, engine) {
    const place = Math.round(state.query * (QUERIES.length - 1));
    const [query, tau] = [QUERIES[place], Number(state.tau)];
    const { data, line, centres, curves } = smoothers(engine, state.source, state.seed, tau);
    const underBell = linspace([query - 3.5 * tau, query + 3.5 * tau], 49);
    return {
      ...{ place, query, tau, data, curves },
      local: engine.localFit(line, [query]),
      centre: [centres[place], curves.average[place][1]] as const,
      truth: rounded(truthAt(state.source, query)),
      outline: weightBell(engine, { query, tau }, STAND, underBell),
      tips: weightBell(engine, { query, tau }, STAND, data.columns.x),
    };
  },

  background: {
    dependsOn: ["tau", "source"],
    *run({ tau, source }, engine) {
      yield* redrawn(engine, source, Number(tau), QUERIES);
    },
  },

  view({ state: { source }, result, later = [], set, t, control }) {
    const { place, query, tau, data, curves, local, centre, truth, outline, tips } = result;
    const isThree = source === "three";
    const heaviest = Math.max(...local.weights);
    const growth = source === "dense" ? 2.5 : 4.5;
    const radii = local.weights.map((weight) => 2 + growth * Math.sqrt(weight / heaviest));
    const errors = {
      average: later.map((sample) => sample.average[place] - truth),
      line: later.map((sample) => sample.line[place] - truth),
    };
    return (
      <>
        <Panels shares={[8, 5]} least={240}>
          <Chart title={t("fit")} {...AXES} x={ACROSS} xTicks={[0, 0.5, 1]} xLabel="x" yLabel="y">
            <Outside />
            <Points points={zip(data.columns.x, data.columns.y)} radius={radii} opacity={0.3} />
            {isThree ? (
              <Line coefficients={[0, 1]} color="best" width={1.5} dashed />
            ) : (
              <SineTruth label={t("truth")} />
            )}
            <Curve points={curves.line} color="rival" width={1} opacity={0.55} />
            <Curve points={curves.average} width={1} opacity={0.55} />
            <Attention {...{ query, outline, tips }} onQuery={(query) => set({ query })} />
            <Answers
              {...{ query, tau, centre, truth }}
              slope={local.slopes[0]}
              line={local.value}
            />
          </Chart>
          <Swarms title={t(isThree ? "noNoise" : "redrawn")} errors={errors} />
        </Panels>
        <Controls>
          {control("tau")}
          {control("source")}
          <Readouts
            items={[
              { label: t("average"), value: centre[1], color: "model" },
              { label: t("line"), value: rounded(local.value), color: "rival" },
              { label: t("truth"), value: truth, color: "best" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ result: { query, local, centre, truth } }) => ({
    query,
    centre: centre[0],
    average: centre[1],
    line: rounded(local.value),
    slope: local.slopes[0],
    offset: rounded(query - centre[0]),
    truth,
  }),

  checks,
  questions: [{ change: { source: "dense" }, answer: "b" }],
  excerpts: ["local-regression", "softmax"],
  table: ({ data }) => data,
});

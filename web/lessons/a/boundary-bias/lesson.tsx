import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  near,
  Readouts,
  seed,
  slider,
  Text,
} from "../../../kit/index.ts";
import { Chart, Curve, clamp, Line, linspace, Panels, type Point } from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { weightBell } from "../../shared/weight-bell.ts";
import { checks } from "./checks.ts";
import { ACROSS, Answers, Attention, AXES, Offsets, Outside, STAND, Swarms } from "./panels.tsx";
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
    edits: edits(),
    seed: seed(9),
  },

  compute(state, engine) {
    const place = Math.round(state.query * (QUERIES.length - 1));
    const [query, tau] = [QUERIES[place], Number(state.tau)];
    const { points, data, line, centres, curves } = smoothers(
      engine,
      state.source,
      state.seed,
      state.edits,
      tau,
    );
    const underBell = linspace([query - 3.5 * tau, query + 3.5 * tau], 49);
    return {
      ...{ place, query, tau, points, data, centres, curves },
      local: engine.localFit(line, [query]),
      centre: [centres[place], curves.average[place][1]] as const,
      truth: points.isOwn ? null : rounded(truthAt(state.source, query)),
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
    const { points, centres } = result;
    const isThree = source === "three";
    const heaviest = Math.max(...local.weights);
    const growth = data.columns.x.length > 100 ? 2.5 : 4.5;
    const radii = local.weights.map((weight) => 2 + growth * Math.sqrt(weight / heaviest));
    const answers = isThree
      ? [[centre[1], local.value]]
      : later.map(({ average, line }) => [average[place], line[place]]);
    const errorsFrom = (right: number) => ({
      average: answers.map(([average]) => average - right),
      line: answers.map(([, line]) => line - right),
    });
    // The margins stay empty.
    const inside = ([x, y]: Point): Point => [clamp(x, [0, 1]), y];
    const moved = (row: number, point: Point) => points.moved(row, inside(point));
    return (
      <>
        <Panels shares={[8, 5]} least={240}>
          <Chart
            title={t("fit")}
            {...AXES}
            x={ACROSS}
            xTicks={[0, 0.5, 1]}
            {...points.ticks}
            xLabel="x"
            yLabel="y"
            onPress={(point) => set({ edits: points.added(inside(point)) })}
          >
            <Outside />
            <DataPoints
              data={{ ...points, moved }}
              onEdit={(edits) => set({ edits })}
              radius={radii}
              opacity={0.3}
              removable
            />
            {!points.isOwn && isThree && (
              <Line coefficients={[0, 1]} color="best" width={1.5} dashed />
            )}
            {!points.isOwn && !isThree && <SineTruth label={t("truth")} />}
            <Curve points={curves.line} color="rival" width={1} opacity={0.55} />
            <Curve points={curves.average} width={1} opacity={0.55} />
            <Given>
              <Attention {...{ query, outline, tips }} onQuery={(query) => set({ query })} />
            </Given>
            <Answers
              {...{ query, tau, centre, truth }}
              slope={local.slopes[0]}
              line={local.value}
            />
          </Chart>
          {truth === null ? (
            <Offsets {...{ points, centres, place }} />
          ) : (
            <Swarms title={t(isThree ? "once" : "redrawn")} errors={errorsFrom(truth)} />
          )}
        </Panels>
        {points.isOwn && <Text name="own" />}
        <Controls>
          {control("tau")}
          {!points.isOwn && control("source", { also: { edits: {} } })}
          <Readouts
            items={[
              { quantity: "average", color: "model" },
              { quantity: "line", color: "rival" },
              ...(points.isOwn ? [] : [{ quantity: "truth", color: "best" as const }]),
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities({ result: { points, query, local, centre, truth } }) {
    const [[at, line], [middle, average]] = [
      points.restored([query, local.value]),
      points.restored(centre),
    ];
    return {
      query: given(at),
      centre: harmless(middle),
      average: harmless(average),
      line: harmless(rounded(line)),
      slope: harmless((local.slopes[0] * points.units[1]) / points.units[0]),
      offset: harmless(rounded(at - middle)),
      truth,
    };
  },

  scenes: {
    middle: { query: 0.5 },
    farEdge: { query: 1 },
    noiseless: { source: "three", tau: "0.5" },
    narrow: { tau: "0.01" },
    even: { query: 0.5, tau: "0.5" },
  },

  checks,
  questions: [
    {
      change: { source: "dense" },
      answer: "b",
      derive(before, after, engine) {
        const [was, is] = [before, after].map(
          ({ later = [], result: { place, truth } }) =>
            engine.summarize(later.map(({ average }) => average[place] - Number(truth))).mean,
        );
        return {
          a: near(is / was, 0.5, 0.1),
          b: near(is / was, 1, 0.1),
          c: near(is / was, 0.25, 0.1),
        };
      },
    },
  ],
  points: ({ points }) => points.original,
  excerpts: ["local-regression", "softmax"],
  table: ({ points }) => points.original.table,
});

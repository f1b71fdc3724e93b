import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  Notes,
  near,
  Readouts,
  seed,
  slider,
  Text,
  Yours,
} from "../../../kit/index.ts";
import { Chart, Curve, linspace, Panels, Points, Segments, zip } from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { checks } from "./checks.ts";
import { bestDegree, ladder, SEED, TOP_DEGREE, XS } from "./ladder.ts";
import { Errors, Weights } from "./panels.tsx";

const GRID = linspace(XS, 209);
const SIZES = { few: 15, many: 150 };
/** The low end of the logarithmic slider stands for no penalty at all. */
const OFF = 1e-14;
const TEST_SHOWN = 120;

export default defineLesson({
  state: {
    degree: slider(10, [0, TOP_DEGREE], { step: 1 }),
    lambda: slider(OFF, [OFF, 1], { log: true }),
    size: choice(["few", "many"]),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ degree, lambda, size, edits, seed }, engine) {
    const fits = ladder(engine, { seed, n: SIZES[size] }, edits, lambda > OFF ? lambda : 0);
    const now = fits.rungs[degree];
    return {
      ...fits,
      now,
      curve: zip(GRID, engine.predict(now.predictor, { x: GRID }).values),
      fitted: engine.predict(now.predictor, fits.training.columns).values,
    };
  },

  view({ state, result: { data, training, unseen, rungs, now, curve, fitted }, set, t, control }) {
    const tested = zip(unseen.columns.x.slice(0, TEST_SHOWN), unseen.columns.y);
    const isFew = data.points.length <= 40;
    const radius = isFew ? 5.5 : 2.5;
    const heights = data.span(1, [-2.6, 2.6]);
    const { x, y } = training.columns;
    return (
      <>
        <Panels shares={[6, 5]}>
          <Chart
            title={t("fit")}
            x={XS}
            y={heights}
            {...data.ticks}
            xLabel="x"
            yLabel="y"
            height={345}
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Given>
              {data.isOwn ? (
                <Points points={tested} color="loss" radius={radius + 3} hollow />
              ) : (
                <Points points={tested} color="loss" radius={2} opacity={0.3} />
              )}
            </Given>
            {!data.isOwn && <SineTruth label={t("truth")} labelAt={0.75} side="below" />}
            {isFew && (
              <Segments from={zip(x, y)} to={zip(x, fitted)} color="data" width={1} opacity={0.5} />
            )}
            <Yours of="polynomial-features" />
            <Curve points={curve} width={2.5} />
            <DataPoints data={data} onEdit={(edits) => set({ edits })} radius={radius} removable />
          </Chart>
          <div>
            <Errors
              rungs={rungs}
              ownHeight={data.isOwn ? heights[1] - heights[0] : undefined}
              degree={state.degree}
              onDegree={(degree) => set({ degree })}
            />
            <Weights weights={now.weights} />
          </div>
        </Panels>
        {data.isOwn && <Text name="own" />}
        <Controls>
          {control("degree", { marks: [{ at: bestDegree(rungs), label: t("best") }] })}
          {control("lambda", { shown: state.lambda > OFF ? undefined : given("0") })}
          {!data.isOwn && control("size")}
          <Readouts items={[{ quantity: "train" }, { quantity: "test", color: "loss" }]} />
        </Controls>
        <Notes of={[now.report]} />
      </>
    );
  },

  quantities: ({ state, result: { rungs, now } }) => ({
    degree: given(state.degree),
    train: harmless(now.train),
    test: harmless(now.test),
    norm: harmless(now.norm),
    lineTrain: rungs[1].train,
    lineTest: rungs[1].test,
    topTrain: rungs[TOP_DEGREE].train,
    topTest: rungs[TOP_DEGREE].test,
    best: bestDegree(rungs),
    bestTest: harmless(rungs[bestDegree(rungs)].test),
    cubicNorm: rungs[3].norm,
    topNorm: rungs[TOP_DEGREE].norm,
  }),

  scenes: {
    line: { degree: 1 },
    top: { degree: TOP_DEGREE },
    best: ({ rungs }) => ({ degree: bestDegree(rungs) }),
    bars: { degree: TOP_DEGREE },
    tamed: { degree: TOP_DEGREE, lambda: 1e-5 },
    flattened: { degree: TOP_DEGREE, lambda: 1 },
  },
  sceneCharts: { bars: 3 },

  checks,
  questions: [
    {
      setup: "top",
      change: { size: "many" },
      answer: "c",
      derive({ result: { now: before } }, { result: { now: after } }) {
        const [train, test] = [after.train / before.train, after.test / before.test];
        return {
          a: train < 1 && test < 1,
          b: near([train, test], [1, 1], 0.2),
          c: train > 1 && test < 1,
        };
      },
    },
  ],
  points: ({ data }) => data.original,
  suitPoints: () => ({ degree: 3 }),
  excerpts: ["normal-equations", "pseudoinverse"],
  table: ({ data }) => data.original.table,
});

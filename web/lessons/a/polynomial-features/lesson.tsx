import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Notes,
  seed,
  slider,
  Yours,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  linspace,
  Panels,
  type Point,
  Points,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { checks } from "./checks.ts";
import { bestDegree, ladder, SEED, TOP_DEGREE } from "./ladder.ts";
import { Errors, Weights } from "./panels.tsx";

const XS = linspace([-0.02, 1.02], 209);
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
      curve: zip(XS, engine.predict(now.predictor, { x: XS }).values),
      fitted: engine.predict(now.predictor, fits.data.table.columns).values,
    };
  },

  view({ state, result: { data, fresh, rungs, now, curve, fitted }, set, t, control }) {
    const unseen = zip(fresh.columns.x.slice(0, TEST_SHOWN), fresh.columns.y);
    const isFew = state.size === "few";
    const feet = data.points.map(([x], i): Point => [x, fitted[i]]);
    return (
      <>
        <Panels shares={[6, 5]}>
          <Chart
            title={t("fit", { train: now.train, test: now.test })}
            x={[-0.02, 1.02]}
            y={[-2.6, 2.6]}
            xLabel="x"
            yLabel="y"
            height={345}
            onPress={(point) => set({ edits: data.added(point) })}
          >
            <Points points={unseen} color="loss" radius={2} opacity={0.3} />
            <SineTruth label={t("truth")} labelAt={0.75} side="below" />
            {isFew && (
              <Segments from={data.points} to={feet} color="data" width={1} opacity={0.5} />
            )}
            <Yours of="polynomial-features" />
            <Curve points={curve} width={2.5} />
            <DataPoints
              data={data}
              onEdit={(edits) => set({ edits })}
              radius={isFew ? 5.5 : 2.5}
              removable
            />
          </Chart>
          <div>
            <Errors rungs={rungs} degree={state.degree} onDegree={(degree) => set({ degree })} />
            <Weights weights={now.weights} />
          </div>
        </Panels>
        <Controls>
          {control("degree", { marks: [{ at: bestDegree(rungs), label: t("best") }] })}
          {control("lambda", { shown: state.lambda > OFF ? undefined : "0" })}
          {control("size")}
        </Controls>
        <Notes of={[now.report]} />
      </>
    );
  },

  quantities: ({ state, result: { rungs, now } }) => ({
    degree: state.degree,
    train: now.train,
    test: now.test,
    lineTrain: rungs[1].train,
    lineTest: rungs[1].test,
    topTrain: rungs[TOP_DEGREE].train,
    topTest: rungs[TOP_DEGREE].test,
    best: bestDegree(rungs),
    bestTest: rungs[bestDegree(rungs)].test,
    cubicNorm: rungs[3].norm,
    topNorm: rungs[TOP_DEGREE].norm,
  }),

  checks,
  questions: [{ setup: { degree: 12 }, change: { size: "many" }, answer: "c" }],
  excerpts: ["normal-equations", "pseudoinverse"],
  table: ({ data }) => data.table,
});

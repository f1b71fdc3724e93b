import {
  Action,
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  Readouts,
  seed,
  slider,
  Text,
  vector,
} from "../../../kit/index.ts";
import { Chart, linspace, Panels, Points, type Range, zip } from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { judged, probabilitiesOf, SCORES, SLOPES } from "./calibration.ts";
import { Reliability, Squashing } from "./calibration-marks.tsx";
import { checks } from "./checks.ts";
import { clouds, SEED } from "./clouds.ts";
import { Claims, Corners } from "./plane-marks.tsx";
import { solveXor } from "./xor.ts";

const CURVE_SCORES = linspace(SCORES, 161);
const UNIT: Range = [-0.05, 1.05];
const SQUARE = { height: 300, equal: true };

export default defineLesson({
  state: {
    limit: choice(["calibration", "xor"]),
    sigmoid: vector([0, 5], [-50, 50], SLOPES),
    claim: slider(0.85, [0, 1]),
    line: vector([-0.4, 0.3, 0.8], [-20, 20], [-5, 5], [-5, 5]),
    product: slider(2, [0, 4]),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ limit, sigmoid, claim, line, product, edits, seed }, engine) {
    const { data, study: onClouds } = clouds(engine, seed, edits);
    const xor = limit === "xor" ? solveXor(engine, seed, line, product) : null;
    const study = xor?.study ?? onClouds;
    return {
      ...{ data, xor, study },
      judgement: judged(engine, study, sigmoid, claim),
      curve: zip(CURVE_SCORES, probabilitiesOf(engine, sigmoid, CURVE_SCORES)),
    };
  },

  view({ state, result: { data, xor, study, judgement, curve }, set, t, control }) {
    const [B, A] = study.platt;
    const isOwnShown = data.isOwn && !xor;
    return (
      <>
        <Panels>
          <Chart
            title={t("plane")}
            x={study.side}
            y={study.side}
            {...(xor ? {} : data.axes)}
            xLabel="x₁"
            yLabel="x₂"
            {...SQUARE}
          >
            <Claims {...{ study, judgement }} />
            {isOwnShown && (
              <>
                <Points
                  points={data.points}
                  labels={data.targets}
                  radius={4}
                  opacity={0.6}
                  hollow
                />
                <PointEditor data={data} onEdit={(edits) => set({ edits })} />
              </>
            )}
            {xor && <Corners xor={xor} line={state.line} onMove={(line) => set({ line })} />}
          </Chart>
          <Chart
            title={t("reliability")}
            x={UNIT}
            y={UNIT}
            xLabel={t("claimed")}
            yLabel={t("observed")}
            {...SQUARE}
          >
            <Reliability {...judgement} claim={state.claim} onMove={(claim) => set({ claim })} />
          </Chart>
        </Panels>
        <Chart
          title={t("map")}
          x={SCORES}
          y={UNIT}
          xLabel={t("score")}
          yLabel="σ(Af + B)"
          yTicks={[0, 0.5, 1]}
          height={130}
        >
          <Squashing
            sigmoid={state.sigmoid}
            curve={curve}
            heldOutBins={study.heldOutBins}
            bin={judgement.bin}
            onMove={(sigmoid) => set({ sigmoid })}
          />
        </Chart>
        <Controls>
          {control("limit")}
          <Action label={t("fit")} primary onPress={() => set({ sigmoid: [B, A] })} />
          <Readouts items={[{ quantity: "error", color: "loss" }]} />
          {xor && control("product", { marks: [{ at: xor.enough, label: t("enough") }] })}
        </Controls>
        {isOwnShown && <Text name="thirds" />}
      </>
    );
  },

  quantities: ({ state, result: { study, judgement } }) => ({
    A: given(state.sigmoid[1]),
    B: given(state.sigmoid[0]),
    error: harmless(judgement.calibrationError),
    binSize: harmless(judgement.bin.size),
    binClaimed: harmless(judgement.bin.meanKey),
    binObserved: harmless(judgement.bin.mean),
    plattA: study.platt[1],
    plattB: study.platt[0],
    plattError: study.plattError,
    logisticError: study.logisticError,
    logisticAccuracy: study.logisticAccuracy,
  }),

  scenes: {
    surest: { claim: 0.95 },
    bolder: { sigmoid: [0, 10] },
    platt: ({ study }) => ({ sigmoid: study.platt }),
    flat: { limit: "xor", product: 0 },
    bent: { limit: "xor" },
    repaired: [{ limit: "xor", line: [0, 0.05, 0.1] }, "platt"],
  },
  sceneCharts: { bolder: 2, platt: 2 },

  checks,
  questions: [
    {
      change: { sigmoid: [0, 0.5] },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const rise = after.judgement.calibrationError - before.judgement.calibrationError;
        return { a: rise > 1e-6, b: rise < -1e-6, c: near(rise, 0) };
      },
    },
  ],
  points: ({ data, xor }) => (xor ? undefined : data.source),
  // With few rows, the last bin is the least likely to be empty.
  suitPoints: () => ({ claim: 0.95 }),
  thumbnail: { charts: [1, 2], scene: { sigmoid: [0, 3] } },
  excerpts: ["platt", "smo"],
  table: ({ xor, data }) => xor?.table ?? data.source.table,
});

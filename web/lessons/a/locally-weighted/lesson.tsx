import { Controls, defineLesson, Readouts, seed, slider, Yours } from "../../../kit/index.ts";
import {
  along,
  Chart,
  Curve,
  clamp,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { Bell, bellAt, GROUND } from "./bell.tsx";
import { checks } from "./checks.ts";
import { BANDWIDTHS, SEED, sineData, smoother, sweep } from "./smoother.ts";

export default defineLesson({
  state: {
    query: slider(0.66, [0, 1]),
    tau: slider(0.06, BANDWIDTHS, { log: true }),
    seed: seed(SEED),
  },

  compute({ query, tau, seed }, engine) {
    const whole = smoother(engine, seed, tau);
    return {
      ...whole,
      train: sineData(engine, seed).train,
      local: engine.localFit(whole.fit, [query]),
      bell: bellAt(engine, query, tau),
    };
  },

  background: { dependsOn: ["seed"], run: ({ seed }, engine) => sweep(engine, seed) },

  view({ state: { query, tau }, result, later = [], set, t, control }) {
    const { train, curve, error, local, bell } = result;
    const points = zip(train.columns.x, train.columns.y);
    const heaviest = Math.max(...local.weights);
    // A point's area follows its weight; a wide bell shares out less ink to each.
    const largest = clamp(28 * Math.sqrt(heaviest), [4.5, 9]);
    const radii = local.weights.map((w) => 1.8 + (largest - 1.8) * Math.sqrt(w / heaviest));
    const answer: Point = [query, local.value];
    const reach = clamp(3 * tau, [0.08, 1.1]);
    const line = [-reach, reach].map((run) => along(answer, [1, local.slopes[0]], run));
    return (
      <>
        <Panels shares={[3, 2]}>
          <Chart
            title={t("fit")}
            x={[-0.04, 1.04]}
            y={[GROUND, 1.9]}
            yTicks={[-1, 0, 1]}
            xLabel="x"
            yLabel="y"
            height={350}
          >
            <SineTruth label={t("truth")} labelAt={0.25} side="above" />
            <Points points={points} radius={radii} opacity={0.55} />
            <Yours of="local-weights" />
            <Curve points={curve} color="rival" label={t("curve")} labelAt={0.97} side="above" />
            <Curve points={line} width={3} />
            <Points points={[answer]} color="model" />
            <Bell {...bell} {...{ query, tau }} value={local.value} onChange={set} />
          </Chart>
          <Chart
            title={t("errors")}
            x={[0.003, 15]}
            y={[0.06, 3]}
            xTicks={[0.01, 0.1, 1, 10]}
            yTicks={[0.1, 0.3, 1, 3]}
            xLabel={t("tau")}
            yLabel={t("error")}
            height={350}
            logX
            logY
          >
            <Rule y={0.09} color="best" dashed label={t("floor")} side="below" />
            <Curve points={later} color="loss" />
            <Label at={[0.008, 1.3]} text={t("over")} side="right" color="loss" />
            <Label at={[2.5, 0.33]} text={t("under")} color="loss" />
            <Handle at={[tau, error]} axis="x" name={t("tau")} onMove={([tau]) => set({ tau })} />
          </Chart>
        </Panels>
        <Controls>
          {control("tau")}
          <Readouts
            items={[
              { label: t("prediction"), value: local.value, color: "model" },
              { label: t("effective"), value: local.effectiveSize },
              { label: t("error"), value: error, color: "loss" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state: { query, tau }, result: { local, error } }) => ({
    query,
    tau,
    error,
    value: local.value,
    slope: local.slopes[0],
    effective: local.effectiveSize,
  }),

  checks,
  questions: [{ setup: { query: 0.25, tau: 0.04 }, change: { tau: 0.15 }, answer: "a" }],
  excerpts: ["local-regression"],
  table: ({ train }) => train,
});

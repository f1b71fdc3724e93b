import {
  Controls,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  Readouts,
  seed,
  slider,
  Text,
  Yours,
} from "../../../kit/index.ts";
import {
  along,
  Chart,
  Curve,
  clamp,
  format,
  Panels,
  type Point,
  Points,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { SineTruth } from "../../shared/sine-truth.tsx";
import { Bell, bellAt, GROUND, SUMMIT } from "./bell.tsx";
import { checks } from "./checks.ts";
import { Errors } from "./errors.tsx";
import { BANDWIDTHS, SEED, sineData, smoother, sweep } from "./smoother.ts";

export default defineLesson({
  state: {
    query: slider(0.66, [0, 1]),
    tau: slider(0.06, BANDWIDTHS, { log: true }),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ query, tau, edits, seed }, engine) {
    const whole = smoother(engine, seed, edits, tau);
    return {
      ...whole,
      ...sineData(engine, seed, edits),
      local: engine.localFit(whole.fit, [query]),
      bell: bellAt(engine, query, tau),
    };
  },

  background: {
    dependsOn: ["seed", "edits"],
    run: ({ seed, edits }, engine) => sweep(engine, seed, edits),
  },

  view({ state: { query, tau }, result, later = [], set, t, control }) {
    const { data, training, test, curve, error, local, bell } = result;
    const points = zip(training.columns.x, training.columns.y);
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
            {...data.ticks}
            onPress={(point) => set({ edits: data.added(point) })}
            xLabel="x"
            yLabel="y"
            height={350}
          >
            {data.isOwn ? (
              <Given>
                <Points
                  points={zip(test.columns.x, test.columns.y)}
                  color="loss"
                  radius={5}
                  hollow
                />
              </Given>
            ) : (
              <SineTruth label={t("truth")} labelAt={0.25} side="above" />
            )}
            <Points points={points} radius={radii} opacity={0.55} />
            <Yours of="local-weights" />
            <Curve points={curve} color="rival" label={t("curve")} labelAt={0.97} side="above" />
            <Curve points={line} width={3} />
            <Points points={[answer]} color="model" />
            <Segments from={[[query, SUMMIT]]} to={[answer]} color="model" width={1} dashed />
            <DataPoints
              data={data}
              onEdit={(edits) => set({ edits })}
              radius={1.8}
              opacity={0.4}
              removable
            />
            <Bell {...bell} {...{ query, tau }} onChange={set} />
          </Chart>
          <Errors data={data} curve={later} at={[tau, error]} onTau={(tau) => set({ tau })} />
        </Panels>
        {data.isOwn && <Text name="own" />}
        <Controls>
          {control("tau", { shown: given(format(tau * data.units[0])) })}
          <Readouts
            items={[
              { quantity: "value", color: "model" },
              { quantity: "effective" },
              { quantity: "error", color: "loss" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities({ state, result: { data, local, error } }) {
    const [query, value] = data.restored([state.query, local.value]);
    const [across, up] = data.units;
    return {
      query: given(query),
      tau: given(state.tau * across),
      error: harmless(error * up ** 2),
      value: harmless(value),
      slope: harmless((local.slopes[0] * up) / across),
      effective: harmless(local.effectiveSize),
    };
  },

  scenes: {
    nextQuery: { query: 0.42 },
    narrow: { tau: 0.008 },
    flat: { tau: BANDWIDTHS[1] },
  },

  checks,
  questions: [
    {
      setup: { query: 0.25, tau: 0.04 },
      change: { tau: 0.15 },
      answer: "a",
      derive({ result: before }, { result: { local } }) {
        const isCloser = Math.abs(local.value - 1) < Math.abs(before.local.value - 1);
        return { a: local.value < 0.8, b: isCloser, c: local.value > 1 };
      },
    },
  ],
  points: ({ data }) => data.original,
  suitPoints: () => ({ tau: 0.15 }),
  excerpts: ["local-regression"],
  table: ({ data }) => data.original.table,
});

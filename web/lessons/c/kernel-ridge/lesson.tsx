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
  Solution,
  seed,
  slider,
  Text,
  Yours,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Handle,
  Panels,
  type Point,
  Points,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { Sheaf } from "../../shared/sheaf.tsx";
import { SineTruth } from "../../shared/sine-truth.tsx";
import {
  GAMMAS,
  gammaOf,
  LINEAR,
  reachOf,
  SAMPLES,
  type Similarity,
  sampleOf,
  shapesOf,
} from "./bumps.ts";
import { checks } from "./checks.ts";

export default defineLesson({
  state: {
    gamma: slider(40, GAMMAS, { log: true }),
    lambda: slider(0.3, [1e-4, 100], { log: true }),
    kernel: choice(["rbf", "linear"]),
    sample: choice(SAMPLES),
    edits: edits(),
    seed: seed(),
  },

  compute({ gamma, lambda, kernel, sample, edits, seed }, engine) {
    const { data, plane, grid, test } = sampleOf(engine, sample, seed, edits);
    const similarity: Similarity = kernel === "rbf" ? { kernel, gamma } : LINEAR;
    const request = {
      ...data.table,
      model: { kind: "kernel-ridge", ...similarity, lambda },
    } as const;
    const fit = engine.fit(request);
    const { x } = data.table.columns;
    const [unit, ...shapes] = shapesOf(engine, similarity, [0, ...x], plane.x);
    const weights = fit.dualWeights;
    return {
      ...{ data, plane, grid, similarity, weights, unit, rss: fit.rss },
      bumps: shapes.map((shape, i) =>
        shape.map(([at, height]): Point => [at, weights[i] * height]),
      ),
      curve: zip(grid, engine.predict(fit, { x: grid }).values),
      fitted: zip(x, engine.predict(fit, { x }).values),
      error: test && engine.compare(engine.predict(fit, test).values, test.y).meanSquaredError,
    };
  },

  view({ state: { gamma, kernel }, result, set, t, control }) {
    const { data, plane, weights, unit, bumps, curve, fitted, error } = result;
    const isFew = weights.length <= 20;
    const tops = zip(data.table.columns.x, weights);
    // The weights grow without bound as the penalty falls, so their axis moves in powers of 4.
    const tallest =
      2.2 * 4 ** Math.ceil(Math.log(Math.max(2, ...weights.map(Math.abs)) / 2) / Math.log(4));
    return (
      <>
        <Chart
          title={t("sum")}
          {...plane}
          {...data.ticks}
          xLabel="x"
          yLabel="y"
          height={290}
          onPress={(point) => set({ edits: data.added(point) })}
        >
          <Rule y={0} />
          <Solution>
            <Sheaf
              curves={bumps}
              color="rival"
              opacity={isFew ? 0.8 : 0.35}
              fill={isFew && kernel === "rbf" ? 0.1 : undefined}
            />
            {error !== undefined && <SineTruth label={t("truth")} labelAt={0.28} side="above" />}
            <Segments from={data.points} to={fitted} />
          </Solution>
          <Yours of="dual-weights" />
          <Solution>
            <Curve points={curve} width={3} label={t("fit")} labelAt={0.96} />
          </Solution>
          <DataPoints data={data} onEdit={(edits) => set({ edits })} removable />
        </Chart>
        <Panels>
          <Chart
            title={t("weights")}
            x={plane.x}
            y={[-tallest, tallest]}
            xTicks={data.ticks.xTicks}
            xLabel="x"
            height={110}
          >
            <Rule y={0} />
            <Solution>
              <Segments from={tops.map(([x]) => [x, 0])} to={tops} color="rival" />
              <Points points={tops} color="rival" radius={3} />
            </Solution>
          </Chart>
          {kernel === "rbf" && (
            <Chart
              title={t("shape")}
              x={[-1.1, 1.1]}
              y={[0, 1.1]}
              yTicks={[0, 1]}
              xLabel={t("distance")}
              height={110}
            >
              <Given>
                <Curve points={unit} color="rival" fill={0.1} baseline={0} />
              </Given>
              <Handle
                at={[reachOf(gamma), 1 / Math.E]}
                axis="x"
                name={t("width")}
                label={t("width")}
                side={reachOf(gamma) > 0.6 ? "left" : "right"}
                color="rival"
                onMove={([reach]) =>
                  set({
                    gamma: clamp(Number(gammaOf(Math.max(reach, 0.01)).toPrecision(3)), GAMMAS),
                  })
                }
              />
            </Chart>
          )}
        </Panels>
        {data.isOwn && <Text name="own" />}
        <Controls>
          {control("lambda")}
          {kernel === "rbf" && control("gamma")}
          {control("kernel")}
          {!data.isOwn && control("sample", { also: { edits: {} } })}
          <Readouts
            items={[
              { quantity: "train" },
              ...(error === undefined ? [] : [{ quantity: "error", color: "loss" } as const]),
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { weights, rss, error } }) => ({
    lambda: given(state.lambda),
    count: given(weights.length),
    firstWeight: weights[0],
    largestWeight: Math.max(...weights.map(Math.abs)),
    train: harmless(rss / weights.length),
    error: harmless(error ?? null),
  }),

  scenes: {
    line: { sample: "trio", kernel: "linear", lambda: 1 },
    smooth: { sample: "many", gamma: 10, lambda: 0.1 },
    narrow: { gamma: 3000, lambda: 0.01 },
    wide: { gamma: 1 },
    exact: { lambda: 1e-4 },
    heavy: { lambda: 10 },
  },

  checks,
  questions: [
    {
      setup: { sample: "trio", gamma: 2, lambda: 1 },
      change: { edits: { 3: [1, 2] } },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const share = after.weights[1] / before.weights[1];
        return { a: near(share, 1), b: near(share, 0.5), c: share > 0.51 && share < 0.99 };
      },
    },
  ],
  points: ({ data }) => data.original,
  excerpts: ["kernel-ridge", "kernel"],
  table: ({ data }) => data.original.table,
});

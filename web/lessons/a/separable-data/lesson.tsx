import {
  atStep,
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  given,
  harmless,
  memo,
  near,
  Readouts,
  seed,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { Boundary, Chart, format, linspace, Panels, zip } from "../../../marks/index.ts";
import { ConfidenceBands } from "../../shared/confidence-bands.tsx";
import { descendInPieces } from "../../shared/long-descent.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { checks } from "./checks.ts";
import { GrowthPanel, RampPanel } from "./panels.tsx";
import { angleBetween, begin, EARLY_STOPS, normOf, type Setting, STOPS } from "./run.ts";

const LAST = STOPS.length - 1;

const sigmoidCurve = memo((engine) => {
  const scores = [-500, ...linspace([-7, 7], 29), 500];
  return zip(scores, engine.respond("logit", scores).means);
});

function settingOf({ data, penalty, edits, seed }: Setting): Setting {
  return { data, penalty, edits, seed };
}

export default defineLesson({
  state: {
    step: steps(EARLY_STOPS.length - 1),
    penalty: toggle(),
    data: choice(["sep", "four"]),
    edits: edits(),
    seed: seed(),
  },

  compute: (state, engine) => ({
    ...begin(engine, settingOf(state)),
    sigmoid: sigmoidCurve(engine),
  }),

  background: {
    dependsOn: ["data", "penalty", "edits", "seed"],
    *run(state, engine) {
      const { descent, early } = begin(engine, settingOf(state));
      yield* descendInPieces(engine, descent, STOPS, early);
    },
  },

  view({ state, result, later, set, t, control }) {
    const { sample, widest, sigmoid } = result;
    const run = later ?? result.early;
    const now = atStep(run, state.step);
    const [b, w1, w2] = now.coefficients;
    const scores = sample.points.map(([x1, x2]) => b + w1 * x1 + w2 * x2);

    const unpenalized = widest.direction ? "grows" : "overlaps";
    return (
      <>
        <Panels>
          <Chart
            title={t("plane")}
            {...sample.axes}
            onPress={(point) => set({ edits: sample.added(point) })}
            xLabel="x₁"
            yLabel="x₂"
            height={330}
            equal
          >
            <ConfidenceBands coefficients={now.coefficients} />
            {widest.direction && (
              <Boundary
                coefficients={widest.direction}
                color="best"
                label={t("widest")}
                labelAt={0.29}
                dashed
              />
            )}
            <Boundary coefficients={now.coefficients} label="h = ½" labelAt={0.08} side="right" />
            <DataPoints data={sample} onEdit={(edits) => set({ edits })} removable />
          </Chart>
          <div>
            <RampPanel {...{ sigmoid, run, now, scores }} labels={sample.targets} />
            <GrowthPanel
              {...{ run, now }}
              title={t(state.penalty ? "held" : unpenalized)}
              onSeek={(step) => set({ step })}
            />
          </div>
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("step", { last: LAST, shown: given(format(now.step, 6)) })}
          {control("penalty")}
          {control("data", { also: { edits: {} } })}
        </Controls>
        <Readouts
          items={[
            { quantity: "loss", color: "loss" },
            { quantity: "norm", color: "model" },
            { quantity: "angle" },
          ]}
        />
        <RescaledNote data={sample} />
      </>
    );
  },

  quantities({ state, result, later }) {
    const now = atStep(later ?? result.early, state.step);
    return {
      step: given(now.step),
      norm: harmless(normOf(now)),
      loss: harmless(now.value),
      alpha: harmless(result.descent.stepSize),
      theta: now.coefficients,
      angle: angleBetween(now.coefficients, result.widest.direction),
    };
  },

  scenes: {
    separated: { step: STOPS.indexOf(10) },
    cliff: { step: LAST },
    four: { data: "four", step: LAST },
    penalized: { penalty: true, step: LAST },
  },

  checks,
  questions: [
    {
      setup: "cliff",
      change: { edits: { 40: [-1.5, -1.5, 1] } },
      answer: "c",
      derive(_, { later = [] }) {
        const [early, last] = [STOPS.indexOf(1000), LAST].map((stop) => normOf(later[stop]));
        return { a: last > 1.01 * early, b: last < 0.1, c: near(last, early) && last > 0.1 };
      },
    },
  ],
  points: ({ sample }) => sample.source,
  thumbnail: { charts: [2] },
  excerpts: ["logistic-loss", "separation", "widest-direction"],
  table: ({ sample }) => sample.source.table,
});

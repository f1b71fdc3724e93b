import {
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
} from "../../../kit/index.ts";
import { clamp } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Curves, Estimates } from "./panels.tsx";
import { curves, expected, fitsOf, SIZES, sourceOf } from "./samples.ts";

const SHOWN = 16;
const [FEWEST, MOST] = [SIZES[0], SIZES[SIZES.length - 1]];

export default defineLesson({
  state: {
    n: slider(30, [5, MOST], { step: 1 }),
    model: choice(["all", "half"]),
    edits: edits(),
    seed: seed(),
  },

  compute({ n: wanted, model, edits, seed }, engine) {
    const source = sourceOf(engine, { model, edits, seed });
    const { sizes } = source;
    const n = clamp(wanted, [sizes[0], sizes[sizes.length - 1]]);
    const fits = fitsOf(engine, { ...source, n }, SHOWN);
    return {
      ...{ n, source, fits },
      train: engine.summarize(fits.train).mean,
      test: engine.summarize(fits.test).mean,
    };
  },

  background: {
    dependsOn: ["model", "edits", "seed"],
    run: ({ model, edits, seed }, engine) =>
      curves(engine, sourceOf(engine, { model, edits, seed })),
  },

  view: ({ result: { n, source, fits }, later, set, control }) => (
    <>
      <Curves {...{ n, source, fits }} stops={later} onSize={(n) => set({ n })} />
      <Estimates {...{ n, source, fits }} />
      {source.own && <Text name="own" />}
      <Controls>
        {control("model")}
        <Readouts
          items={[
            { quantity: "train", color: "model" },
            { quantity: "test", color: "loss" },
          ]}
        />
      </Controls>
    </>
  ),

  quantities({
    result: {
      n,
      source: { used, own },
      train,
      test,
    },
  }) {
    const theory = own ? undefined : expected(n, used);
    return {
      n: given(n),
      used: given(used),
      train: harmless(train),
      test: harmless(test),
      expectedTrain: theory?.train,
      expectedTest: theory?.test,
      floor: theory?.floor,
    };
  },

  scenes: {
    few: { n: 15 },
    many: { n: MOST },
    half: { n: MOST, model: "half" },
  },

  checks,
  questions: [
    {
      setup: { n: FEWEST },
      change: { model: "half" },
      answer: "b",
      derive({ later: before = [] }, { later: after = [] }) {
        const [train, test] = [after[0].train / before[0].train, after[0].test / before[0].test];
        return { a: train > 1 && test > 1, b: train > 1 && test < 0.9, c: near(train, 1, 0.1) };
      },
    },
  ],
  points: ({ source }) => source.pasted,
  excerpts: ["refit"],
  table: ({ source }) => source.table,
});

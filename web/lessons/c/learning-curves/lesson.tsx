import {
  Controls,
  choice,
  defineLesson,
  given,
  harmless,
  near,
  Readouts,
  seed,
  slider,
} from "../../../kit/index.ts";
import { checks } from "./checks.ts";
import { Curves, Estimates } from "./panels.tsx";
import { curves, expected, fitsOf, SIZES, USED } from "./samples.ts";

const SHOWN = 25;
const [FEWEST, MOST] = [SIZES[0], SIZES[SIZES.length - 1]];

export default defineLesson({
  state: {
    n: slider(30, [FEWEST, MOST], { step: 1 }),
    model: choice(["all", "half"]),
    seed: seed(),
  },

  compute({ n, model, seed }, engine) {
    const used = USED[model];
    const fits = fitsOf(engine, { n, used, seed }, SHOWN);
    return {
      used,
      fits,
      sample: engine.sample("ten", { n, seed, draw: 1 }),
      train: engine.summarize(fits.train).mean,
      test: engine.summarize(fits.test).mean,
    };
  },

  background: {
    dependsOn: ["model", "seed"],
    run: ({ model, seed }, engine) => curves(engine, USED[model], seed),
  },

  view: ({ state: { n }, result: { used, fits }, later, set, control }) => (
    <>
      <Curves {...{ n, used, fits }} stops={later ?? []} onSize={(n) => set({ n })} />
      <Estimates {...{ n, used, fits }} />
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

  quantities({ state: { n }, result: { used, train, test } }) {
    const theory = expected(n, used);
    return {
      n: given(n),
      used: given(used),
      train: harmless(train),
      test: harmless(test),
      expectedTrain: theory.train,
      expectedTest: theory.test,
      floor: theory.floor,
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
  excerpts: ["refit"],
  table: ({ sample }) => sample,
});

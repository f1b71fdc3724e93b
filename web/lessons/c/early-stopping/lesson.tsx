import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  Readouts,
  seed,
  steps,
  Text,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { Errors, Filters, Routes } from "./charts.tsx";
import { checks } from "./checks.ts";
import { errorOf, LAST_STEP, pathsOf } from "./paths.ts";

const NOISES = { low: 0.3, usual: 1, high: 2 };

export default defineLesson({
  state: {
    step: steps(20),
    noise: choice(["low", "usual", "high"], "usual"),
    edits: edits(),
    seed: seed(),
  },

  compute: ({ step, noise, edits, seed }, engine) => ({
    paths: pathsOf(engine, seed, NOISES[noise], edits),
    step: Math.min(step, LAST_STEP),
  }),

  view: ({ result, set, control }) => (
    <>
      <Panels>
        <Errors {...result} onMove={(step) => set({ step })} />
        <Routes {...result} />
      </Panels>
      <Filters {...result} />
      {result.paths.pasted.isOwn && <Text name="own" />}
      <Controls>
        {control("step", { last: LAST_STEP, shown: given(`${result.step} / ${LAST_STEP}`) })}
        {!result.paths.pasted.isOwn && control("noise")}
        <Readouts
          items={[
            { quantity: "error", color: "model" },
            { quantity: "ridgeError", color: "rival" },
            { quantity: "penalty", color: "rival" },
          ]}
        />
      </Controls>
    </>
  ),

  quantities: ({ result: { paths, step } }) => ({
    step: given(step),
    alpha: harmless(paths.stepSize),
    penalty: harmless(paths.matched[step]),
    error: harmless(errorOf(paths.descent[step])),
    ridgeError: harmless(errorOf(paths.ridge[step])),
    freedom: harmless(paths.descent[step].effectiveDf),
    bestStep: paths.bestStep,
    bestError: errorOf(paths.descent[paths.bestStep]),
    bestRidgeError: paths.bestRidgeError,
    convergedError: errorOf(paths.converged),
  }),

  scenes: {
    first: { step: 1 },
    best: ({ paths }) => ({ step: paths.bestStep }),
    late: { step: LAST_STEP },
  },
  sceneCharts: { first: 3, late: 2 },

  checks,
  questions: [
    {
      setup: "best",
      change: [{ noise: "low" }, "best"],
      answer: "c",
      derive({ result: before }, { result: after }) {
        const ratio = after.paths.bestStep / before.paths.bestStep;
        return { a: ratio < 1, b: ratio === 1, c: ratio > 2 };
      },
    },
  ],
  points: ({ paths }) => paths.pasted,
  excerpts: ["gradient-descent", "shrinkage"],
  table: ({ paths: { pasted, data } }) => (pasted.isOwn ? pasted.table : data),
});

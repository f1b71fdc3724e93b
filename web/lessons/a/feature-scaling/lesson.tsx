import { Controls, defineLesson, seed, slider, steps, Text, toggle } from "../../../kit/index.ts";
import { format, Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Columns, Race, Valley } from "./panels.tsx";
import { ownRun, rivals, STEPS } from "./units.ts";

export default defineLesson({
  state: {
    /** In square feet. */
    unit: slider(1000, [1, 1e5], { log: true }),
    standardized: toggle(),
    /** A position in STEPS. */
    step: steps(STEPS.indexOf(100)),
    seed: seed(),
  },

  compute: ({ unit, standardized, step, seed }, engine) => ({
    run: ownRun(engine, seed, unit, standardized),
    others: rivals(engine, seed),
    at: Math.min(step, STEPS.length - 1),
  }),

  view({ state, result: { run, others, at }, set, t, control }) {
    const resizeArea = (size: number): void =>
      set({ unit: Number((others.raw.sizes[1] / size).toPrecision(3)), standardized: false });
    return (
      <>
        <Panels>
          <Valley run={run} at={at} />
          <div>
            <Columns sizes={run.sizes} onSize={resizeArea} />
            <Race run={run} rivals={others} at={at} />
          </div>
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("unit", {
            shown: t("squareFeet", { unit: state.unit }),
            also: { standardized: false },
            marks: [
              { at: 1, label: t("raw") },
              { at: 1000, label: t("thousands") },
            ],
          })}
          {control("standardized")}
          {control("step", { last: STEPS.length - 1, shown: format(STEPS[at]) })}
        </Controls>
      </>
    );
  },

  quantities: ({ result: { run, others, at } }) => ({
    alpha: run.stepSize,
    step: STEPS[at],
    theta: run.trace[at].coefficients,
    best: run.optimum,
    kappa: run.conditionNumber,
    needed: run.stepsNeeded,
    least: run.least,
    rawLeast: others.raw.least,
    rawSize: others.raw.sizes[1],
    rawAlpha: others.raw.stepSize,
    rawKappa: others.raw.conditionNumber,
    rawNeeded: others.raw.stepsNeeded,
    rawIntercept: others.raw.trace[STEPS.indexOf(1000)].coefficients[0],
    bestIntercept: others.raw.optimum[0],
    thousandsKappa: others.thousands.conditionNumber,
    standardKappa: others.standard.conditionNumber,
    standardNeeded: others.standard.stepsNeeded,
  }),

  checks,
  questions: [{ change: { unit: 1e5 }, answer: "c" }],
  excerpts: ["spectrum", "quadratic-descent"],
  table: ({ run }) => run.data,
});

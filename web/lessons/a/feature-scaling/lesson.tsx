import {
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  seed,
  slider,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { format, Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Columns, Race, Valley } from "./panels.tsx";
import { housesOf, ownRun, rivals, STEPS } from "./units.ts";

export default defineLesson({
  state: {
    /** In square feet. */
    unit: slider(1000, [1, 1e5], { log: true }),
    standardized: toggle(),
    /** A position in STEPS. */
    step: steps(STEPS.indexOf(100)),
    edits: edits(),
    seed: seed(),
  },

  compute({ unit, standardized, step, edits, seed }, engine) {
    const source = housesOf(engine, seed, edits);
    return {
      source,
      run: ownRun(engine, seed, edits, unit * source.baseUnit, standardized),
      others: rivals(engine, seed, edits),
      /** The explanation is about these, whatever the figure shows. */
      simulated: rivals(engine, seed, {}),
      at: Math.min(step, STEPS.length - 1),
    };
  },

  view({ state, result: { source, run, others, at }, set, t, control }) {
    const { houses, baseUnit } = source;
    const resizeArea = (size: number): void =>
      set({
        unit: Number((others.raw.sizes[1] / baseUnit / size).toPrecision(3)),
        standardized: false,
      });
    return (
      <>
        <Panels>
          <Valley of={source} isStandardized={state.standardized} run={run} at={at} />
          <div>
            <Columns of={source} sizes={run.sizes} onSize={resizeArea} />
            <Race of={source} run={run} rivals={others} at={at} />
          </div>
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("unit", {
            shown: given(
              t(houses.isOwn ? "divided" : "squareFeet", { unit: state.unit * baseUnit }),
            ),
            also: { standardized: false },
            marks: [
              { at: 1 / baseUnit, label: t("raw") },
              ...(houses.isOwn ? [] : [{ at: 1000, label: t("thousands") }]),
            ],
          })}
          {control("standardized")}
          {control("step", { last: STEPS.length - 1, shown: given(format(STEPS[at])) })}
        </Controls>
      </>
    );
  },

  quantities: ({ result: { run, others, simulated, at } }) => ({
    alpha: harmless(run.stepSize),
    step: given(STEPS[at]),
    theta: run.trace[at].coefficients,
    best: run.optimum,
    kappa: run.conditionNumber,
    needed: run.stepsNeeded,
    least: run.least,
    rawLeast: others.raw.least,
    rawSize: given(simulated.raw.sizes[1]),
    rawAlpha: simulated.raw.stepSize,
    rawKappa: simulated.raw.conditionNumber,
    rawNeeded: simulated.raw.stepsNeeded,
    rawIntercept: simulated.raw.trace[STEPS.indexOf(1000)].coefficients[0],
    bestIntercept: simulated.raw.optimum[0],
    thousandsKappa: simulated.thousands.conditionNumber,
    standardKappa: simulated.standard.conditionNumber,
    standardNeeded: simulated.standard.stepsNeeded,
  }),

  scenes: {
    raw: { unit: 1 },
    plateau: { unit: 1, step: STEPS.indexOf(1000) },
    standardized: { standardized: true },
  },
  sceneCharts: { raw: 3, plateau: 3, standardized: 3 },

  checks,
  questions: [
    {
      change: { unit: 1e5 },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const ratio = Number(after.run.stepsNeeded) / Number(before.run.stepsNeeded);
        return { a: ratio < 0.5, b: ratio >= 0.5 && ratio <= 2, c: ratio > 100 };
      },
    },
  ],
  points: ({ source }) => source.houses,
  suitPoints: ({ result }) => ({ unit: 1 / result.source.baseUnit, standardized: false }),
  excerpts: ["spectrum", "quadratic-descent"],
  table: ({ source, run }) => (source.houses.isOwn ? source.houses.table : run.data),
});

import {
  Action,
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  Notes,
  type PointSet,
  pointSet,
  Readouts,
  seed,
  steps,
} from "../../../kit/index.ts";
import { Boundary, Chart, Panels, Points, type Range, Segments } from "../../../marks/index.ts";
import { Street } from "../../shared/street.tsx";
import { checks } from "./checks.ts";
import { Forces } from "./forces.tsx";
import { pairStep, solve, stateAt } from "./smo.ts";
import { SolverPanel } from "./solver-panel.tsx";

const SIDE: Range = [-2.4, 2.4];
/** Where the negative support vector of the default sample can slide without leaving its kerb. */
const ALONG_THE_KERB = [-0.73276, 1.158994, 0];
const STEP = steps();

function without(data: PointSet, indices: number[]): Edits {
  // Each call repeats the present edits, so only its removals may be merged into the rest.
  const all = indices.map((i) => Object.entries(data.removed(i)));
  return Object.fromEntries([...all[0], ...all.flat().filter(([, row]) => row === null)]);
}

export default defineLesson({
  state: { step: STEP, data: choice(["thin", "four"]), edits: edits(), seed: seed(12) },

  compute(state, engine) {
    const options = state.data === "thin" ? { seed: state.seed } : {};
    const data = pointSet(engine, state.data, options, state.edits);
    const original = pointSet(engine, state.data, options, {});
    const fit = solve(engine, data.table);
    const step = Math.min(state.step, fit.iterations);
    const now = stateAt(engine, data.table, fit, step);
    const before = step > 0 ? stateAt(engine, data.table, fit, step - 1) : null;
    const ghost = solve(engine, original.table).coefficients;
    const pushOf = (label: number): number =>
      engine.summarize(now.multipliers.map((push, i) => (data.targets[i] === label ? push : 0)))
        .sum;
    return {
      data,
      fit,
      now,
      pair: before && pairStep(data.table, before, now),
      ghost,
      drift: engine.compare(fit.coefficients, ghost).largestError,
      // A point keeps its number when others are deleted.
      names: Object.entries({ ...original.points, ...state.edits }).flatMap(([id, row]) =>
        row ? Number(id) + 1 : [],
      ),
      deleted: original.points.filter((_, i) => state.edits[i] === null),
      pushes: [pushOf(1), pushOf(0)],
    };
  },

  view({ result, set, t, control }) {
    const { data, fit, now, pair, ghost, drift, deleted, names, pushes } = result;
    const coefficients = now.coefficients ?? [0, 0, 0];
    const strongest = Math.max(...fit.trace.flatMap(({ multipliers }) => multipliers));
    const idle = fit.multipliers.flatMap((multiplier, i) =>
      multiplier === 0 && fit.support.length > 0 ? i : [],
    );
    const moved = now.step < fit.iterations ? now.pair.map((i) => data.points[i]) : [];
    const gap = now.objective === null ? Infinity : now.objective - now.dual;
    const verdict = drift < 1e-4 ? "still" : "moved";
    const edit = (edits: Edits): void => set({ edits, step: STEP.initial });
    return (
      <>
        <Panels>
          <Chart title={t("forces")} x={SIDE} y={SIDE} xLabel="x₁" yLabel="x₂" height={360} equal>
            <Boundary coefficients={ghost} color="muted" dashed />
            {now.step > 0 && <Street coefficients={coefficients} />}
            <Points points={deleted} shape="cross" color="muted" radius={3} />
            <Points points={moved} color="model" radius={14} opacity={0.3} />
            {moved.length > 0 && <Segments from={[moved[0]]} to={[moved[1]]} color="model" />}
            <DataPoints data={data} onEdit={edit} opacity={0.55} removable />
            <Forces {...{ data, coefficients, strongest, names }} multipliers={now.multipliers} />
          </Chart>
          <SolverPanel fit={fit} now={now} pair={pair} names={names} />
        </Panels>
        <Readouts
          items={[
            { label: t("bluePush"), value: pushes[0], color: "pos" },
            { label: t("redPush"), value: pushes[1], color: "neg" },
            { label: t("gap"), value: gap < 1e-12 ? 0 : gap, color: "loss" },
            { label: t("drift"), value: t(fit.support.length > 0 ? verdict : "gone") },
          ]}
        />
        <Controls>
          {control("step", { last: fit.iterations })}
          <Action
            label={t("deleteAll")}
            disabled={idle.length === 0}
            onPress={() => edit(without(data, idle))}
          />
          {control("data", { also: { edits: {}, step: STEP.initial } })}
        </Controls>
        <Notes of={[fit]} />
      </>
    );
  },

  quantities: ({ result: { data, fit, now, pushes } }) => ({
    n: data.points.length,
    support: fit.support.length,
    step: now.step,
    dual: now.dual,
    bluePush: pushes[0],
    redPush: pushes[1],
  }),

  checks,
  questions: [{ change: { edits: { 11: ALONG_THE_KERB } }, answer: "c" }],
  excerpts: ["smo", "duality-gap"],
  table: ({ data, fit }) => ({
    ...data.table,
    columns: { ...data.table.columns, lambda: fit.multipliers },
  }),
});

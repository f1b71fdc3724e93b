import {
  Action,
  Controls,
  choice,
  DataPoints,
  defineLesson,
  type Edits,
  edits,
  given,
  Notes,
  near,
  type PointSet,
  pointSet,
  Readouts,
  Solution,
  seed,
  steps,
} from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  footOn,
  Panels,
  Points,
  type Range,
  Segments,
} from "../../../marks/index.ts";
import { inOwnUnits } from "../../shared/own-plane.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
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
    const source = pointSet(engine, state.data, options, state.edits);
    const data = inOwnUnits(source, { x: SIDE, y: SIDE });
    const original = pointSet(engine, state.data, options, {});
    const fit = solve(engine, data.table);
    const step = Math.min(state.step, fit.iterations);
    const now = stateAt(engine, data.table, fit, step);
    const before = step > 0 ? stateAt(engine, data.table, fit, step - 1) : null;
    // The reader's own points have no earlier sample to be compared with.
    const drawn = data.isOwn ? [] : original.points;
    const ghost = data.isOwn ? null : solve(engine, original.table).coefficients;
    const pushOf = (label: number): number =>
      engine.summarize(now.multipliers.map((push, i) => (data.targets[i] === label ? push : 0)))
        .sum;
    return {
      data,
      fit,
      now,
      pair: before && pairStep(data.table, before, now),
      ghost,
      drift: ghost && engine.compare(fit.coefficients, ghost).largestError,
      // A point keeps its number when others are deleted.
      names: Object.entries({ ...drawn, ...state.edits }).flatMap(([id, row]) =>
        row && id !== "sample" ? Number(id) + 1 : [],
      ),
      deleted: drawn.filter((_, i) => state.edits[i] === null),
      pushes: [pushOf(1), pushOf(0)],
      idle: fit.multipliers.flatMap((push, i) => (push === 0 && fit.support.length > 0 ? i : [])),
    };
  },

  view({ result, set, t, control }) {
    const { data, fit, now, pair, ghost, drift, deleted, names, idle } = result;
    const coefficients = now.coefficients ?? [0, 0, 0];
    const strongest = Math.max(...fit.trace.flatMap(({ multipliers }) => multipliers));

    const moved = now.step < fit.iterations ? now.pair.map((i) => data.points[i]) : [];
    const gap = now.objective === null ? Infinity : now.objective - now.dual;
    const change = Number(drift) < 1e-4 ? "still" : "moved";
    const verdict = { label: t("drift"), value: t(fit.support.length > 0 ? change : "gone") };
    const edit = (edits: Edits): void => set({ edits, step: STEP.initial });
    return (
      <>
        <Panels>
          <Chart
            title={t("forces")}
            {...data.axes}
            onPress={(point) => edit(data.added(point))}
            xLabel="x₁"
            yLabel="x₂"
            height={360}
            equal
          >
            <Solution>
              {ghost && <Boundary coefficients={ghost} color="muted" dashed />}
              {now.step > 0 && <Street coefficients={coefficients} />}
              <Points points={deleted} shape="cross" color="muted" radius={3} />
              <Points points={moved} color="model" radius={14} opacity={0.3} />
              {moved.length > 0 && <Segments from={[moved[0]]} to={[moved[1]]} color="model" />}
            </Solution>
            <DataPoints data={data} onEdit={edit} opacity={0.55} removable />
            <Solution>
              <Forces {...{ data, coefficients, strongest, names }} multipliers={now.multipliers} />
            </Solution>
          </Chart>
          <SolverPanel fit={fit} now={now} pair={pair} names={names} />
        </Panels>
        <Readouts
          items={[
            { quantity: "bluePush", color: "pos" },
            { quantity: "redPush", color: "neg" },
            { label: t("gap"), value: gap < 1e-12 ? 0 : gap, color: "loss" },
            ...(ghost ? [verdict] : []),
          ]}
        />
        <Controls>
          {control("step", { last: fit.iterations })}
          <Action
            label={t("deleteAll")}
            disabled={idle.length === 0}
            onPress={() => edit(without(data, idle))}
          />
          {!data.isOwn && control("data", { also: { edits: {}, step: STEP.initial } })}
        </Controls>
        <Notes of={[fit]} />
        <RescaledNote data={data} />
      </>
    );
  },

  quantities: ({ result: { data, fit, now, pushes } }) => ({
    n: given(data.points.length),
    margin: fit.support.length > 0 ? fit.margin : null,
    strongest: Math.max(...fit.multipliers),
    support: fit.support.length,
    step: now.step,
    dual: now.dual,
    bluePush: pushes[0],
    redPush: pushes[1],
  }),

  scenes: {
    intruder({ data, fit, idle }) {
      const row = idle[0];
      const halfway = data.targets[row] - 0.5;
      return { edits: data.moved(row, footOn(fit.coefficients, data.points[row], halfway)) };
    },
    pruned: ({ data, idle }) => ({ edits: without(data, idle) }),
    firstPair: { step: 1 },
    released: ({ fit: { trace } }) => ({
      step: trace.findIndex(({ multipliers, pair }) => pair.some((i) => multipliers[i] === 0)),
    }),
  },

  checks,
  questions: [
    {
      change: { edits: { 11: ALONG_THE_KERB } },
      answer: "c",
      derive({ result: { data, fit: was } }, { result: { fit: is } }) {
        const stays = near(is.coefficients, was.coefficients, 1e-3);
        const [first, second] = was.support.filter((i) => data.targets[i] === 1);
        const [lead, newLead] = [was, is].map(
          (fit) => fit.multipliers[first] - fit.multipliers[second],
        );
        const isSame = near(is.multipliers, was.multipliers, 1e-3);
        return { a: !stays, b: stays && isSame, c: stays && lead * newLead < 0 };
      },
    },
  ],
  points: ({ data }) => data.source,
  suitPoints: () => ({ step: STEP.initial }),
  excerpts: ["smo", "duality-gap"],
  table: ({ data, fit }) => ({
    ...data.source.table,
    columns: { ...data.source.table.columns, lambda: fit.multipliers },
  }),
});

import {
  Action,
  Controls,
  defineLesson,
  Ledger,
  list,
  slider,
  steps,
  vector,
} from "../../../kit/index.ts";
import { along, format, Panels, type Point, zip } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { DataPanel, PLANE, WeightPanel } from "./panels.tsx";
import { BATCH, trio, update, walk } from "./updates.ts";

const MOST_MOVES = 60;
const MOVES = [0, 1, 2, BATCH];

const rounded = (value: number): number => Number(value.toFixed(4));

export default defineLesson({
  state: {
    start: vector([0, 0], PLANE.x, PLANE.y),
    moves: list([], [0, BATCH], MOST_MOVES),
    step: steps(0),
    alpha: slider(0.2, [0.02, 0.5], { step: 0.01 }),
  },

  compute({ start, moves, step, alpha }, engine) {
    const { problem, best } = trio(engine);
    const run = walk(engine, start, moves, alpha);
    const at = Math.min(step, run.moves.length);
    const theta = run.path[at];
    return {
      ...{ problem, best, run, at, theta },
      here: engine.evaluate(problem, theta),
      targets: MOVES.map((move) => update(engine, theta, move, alpha)),
    };
  },

  view({ state, result: { problem, best, run, at, theta, here, targets }, set, t, control }) {
    const points = zip(problem.columns.x, problem.columns.y);
    const change = (move: number): number[] => along(targets[move], theta, -1).map(rounded);
    const rows = points.map(([x], i) => [i + 1, rounded(-here.slopes[i]), [1, x], change(i)]);
    const restart = (start: Point): void => set({ start, moves: [], step: 0 });
    const apply = (move: number): void => {
      // A long history forgets its oldest moves.
      const from = Math.max(at + 1 - MOST_MOVES, 0);
      const moves = [...run.moves.slice(from, at), move];
      set({ start: run.path[from], moves, step: moves.length });
    };
    return (
      <>
        <Panels shares={[4, 6]}>
          <DataPanel
            {...{ points, theta }}
            fitted={here.scores}
            before={run.path[at - 1]}
            onPick={apply}
          />
          <WeightPanel {...{ points, best, targets }} path={run.path} step={at} onMove={restart} />
        </Panels>
        <Panels shares={[4, 6]}>
          <Ledger
            head={[t("example"), t("error"), t("input"), t("change", { alpha: state.alpha })]}
            rows={rows}
            foot={[t("mean"), "", "", change(BATCH)]}
          />
          <Controls>
            <div class="actions">
              {MOVES.map((move) => (
                <Action
                  key={move}
                  label={move === BATCH ? t("batch") : t("pick", { n: move + 1 })}
                  onPress={() => apply(move)}
                />
              ))}
            </div>
            {control("step", { last: run.moves.length, shown: `${at}, J = ${format(here.value)}` })}
            {control("alpha", { marks: [{ at: 0.2, label: t("exact") }] })}
          </Controls>
        </Panels>
      </>
    );
  },

  quantities: ({ result: { at, theta, here, targets } }) => ({
    step: at,
    theta,
    cost: here.value,
    error: rounded(-here.slopes[2]),
    single: targets[2],
    batch: targets[BATCH],
  }),

  checks,
  questions: [{ setup: { start: [7 / 6, 0.5] }, change: { moves: [1], step: 1 }, answer: "c" }],
  thumbnail: { charts: [1, 2] },
  excerpts: ["stochastic-descent", "batch-gradient"],
  table: ({ problem }) => problem,
});

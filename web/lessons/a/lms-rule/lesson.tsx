import {
  Action,
  Controls,
  defineLesson,
  edits,
  Given,
  given,
  Harmless,
  harmless,
  Ledger,
  list,
  near,
  slider,
  steps,
  Text,
  vector,
} from "../../../kit/index.ts";
import { along, format, Panels, type Point } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { DataPanel, NAMED, WeightPanel, WIDE_PLANE } from "./panels.tsx";
import { BATCH, examples, moveOf, update, walk } from "./updates.ts";

const MOST_MOVES = 60;
const MOST_ROWS = 400;

const rounded = (value: number): number => Number(value.toFixed(4));

export default defineLesson({
  state: {
    start: vector([0, 0], WIDE_PLANE.x, WIDE_PLANE.y),
    moves: list([], [0, MOST_ROWS], MOST_MOVES),
    step: steps(0),
    alpha: slider(0.2, [0.02, 0.5], { step: 0.01 }),
    edits: edits(),
  },

  compute({ start, moves, step, alpha, edits }, engine) {
    const { data, problem, best } = examples(engine, edits);
    const run = walk(engine, edits, start, moves, alpha);
    const at = Math.min(step, run.moves.length);
    const theta = run.path[at];
    const here = engine.evaluate(problem, theta);
    return {
      ...{ data, problem, best, run, at, theta, here },
      // An example's gradient is its slope times its input.
      tips: data.points.map(([x], i) => along(theta, [1, x], -alpha * here.slopes[i])),
      batch: update(engine, problem, theta, BATCH, alpha),
    };
  },

  view({ state, result: { data, best, run, at, theta, here, tips, batch }, set, t, control }) {
    const isTrio = Object.keys(state.edits).length === 0;
    const named = data.points.slice(0, NAMED);
    const change = (to: Point): number[] => along(to, theta, -1).map(rounded);
    const rows = named.map(([x], i) => [i + 1, rounded(-here.slopes[i]), [1, x], change(tips[i])]);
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
            {...{ data, theta }}
            fitted={here.scores}
            before={run.path[at - 1]}
            onPick={(row) => apply(moveOf(row))}
            onEdit={(edits) => set({ edits, start: theta, moves: [], step: 0 })}
          />
          <WeightPanel
            {...{ data, isTrio, best, tips, batch }}
            path={run.path}
            step={at}
            onMove={restart}
          />
        </Panels>
        <Panels>
          <Harmless>
            <Ledger
              head={[t("example"), t("error"), t("input"), t("change", { alpha: state.alpha })]}
              rows={rows}
              digits={isTrio ? undefined : 2}
              foot={[t("mean"), "", "", change(batch)]}
            />
          </Harmless>
          <Controls>
            <div class="actions">
              <Given>
                {[...named.keys(), BATCH].map((move) => (
                  <Action
                    key={move}
                    label={move === BATCH ? t("batch") : t("pick", { n: move + 1 })}
                    onPress={() => apply(move)}
                  />
                ))}
              </Given>
            </div>
            {control("step", {
              last: run.moves.length,
              shown: harmless(`${at}, J = ${format(here.value)}`),
            })}
            {control("alpha", { marks: isTrio ? [{ at: 0.2, label: t("exact") }] : [] })}
          </Controls>
        </Panels>
        {data.isOwn && <Text name="own" />}
      </>
    );
  },

  quantities: ({ result: { at, theta, here, batch } }) => ({
    step: given(at),
    theta: harmless(theta),
    intercept: harmless(theta[0]),
    slope: harmless(theta[1]),
    cost: harmless(here.value),
    batch: harmless(batch),
  }),

  scenes: {
    tooHigh: { start: [1.9, 0.4] },
    first: { moves: [0], step: 1 },
    third: { moves: [2], step: 1, alpha: 0.1 },
    landing: { moves: [2], step: 1 },
    overshoot: { start: [0.6, 0.4], moves: [2], step: 1, alpha: 0.45 },
    descent: { step: 60 },
  },
  sceneCharts: { first: 2, third: 2, overshoot: 2, descent: 2 },

  checks,
  questions: [
    {
      setup: { start: [7 / 6, 0.5] },
      change: { moves: [1], step: 1 },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const rise = after.here.value - before.here.value;
        return { a: near(after.theta, before.theta), b: rise < -1e-9, c: rise > 1e-9 };
      },
    },
  ],
  points: ({ data }) => data.original,
  suitPoints: () => ({ start: [0, 0], moves: [], step: 0 }),
  thumbnail: { charts: [1, 2] },
  excerpts: ["stochastic-descent", "batch-gradient"],
  table: ({ data }) => data.original.table,
});

import {
  Controls,
  choice,
  defineLesson,
  given,
  harmless,
  near,
  Readouts,
  seed,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Choices, Diagram, Scores } from "./panels.tsx";
import { inBackground, KEPT, POOLS, SEED, type Setup, selectedOutside } from "./pipeline.ts";

function setupOf(state: {
  pool: keyof typeof POOLS;
  kept: keyof typeof KEPT;
  seed: number;
}): Setup {
  return { pool: POOLS[state.pool], kept: KEPT[state.kept], seed: state.seed };
}

export default defineLesson({
  state: {
    place: choice(["outside", "inside"]),
    kept: choice(["one", "ten"], "ten"),
    pool: choice(["ten", "hundred", "thousand"], "thousand"),
    seed: seed(SEED),
  },

  compute: (state, engine) => selectedOutside(engine, setupOf(state)),

  background: {
    dependsOn: ["kept", "pool", "seed"],
    run: (state, engine) => inBackground(engine, setupOf(state)),
  },

  view({ state, result: { labels, outside }, later, set, control }) {
    const isInside = state.place === "inside";
    const run = isInside ? later?.inside : outside;
    return (
      <>
        <Diagram
          isInside={isInside}
          accuracy={run?.accuracy}
          onMove={(isInside) => set({ place: isInside ? "inside" : "outside" })}
        />
        <Panels>
          <Scores run={run} labels={labels} />
          <Choices run={run} pool={POOLS[state.pool]} />
        </Panels>
        <Controls>
          {control("pool")}
          {control("kept")}
          <Readouts
            items={[
              { quantity: "accuracy", color: "model" },
              { quantity: "fresh", color: "best" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { outside }, later }) => ({
    pool: given(POOLS[state.pool]),
    kept: given(KEPT[state.kept]),
    accuracy: harmless(
      state.place === "inside" ? (later?.inside.accuracy ?? null) : outside.accuracy,
    ),
    outside: harmless(outside.accuracy),
    inside: later?.inside.accuracy ?? null,
    distinct: later ? new Set(later.inside.chosen.flat()).size : null,
    fresh: later?.fresh ?? null,
  }),

  scenes: {
    inside: { place: "inside" },
    winner: { kept: "one" },
    nested: { kept: "one", place: "inside" },
  },

  checks,
  questions: [
    {
      change: { pool: "ten" },
      answer: "c",
      derive({ result: before }, { result: after, later }) {
        const { accuracy } = after.outside;
        const isHonest = near(after.outside.scores, later?.inside.scores ?? []);
        return {
          a: near(accuracy, before.outside.accuracy, 0.05),
          b: accuracy < before.outside.accuracy && !isHonest,
          c: isHonest,
        };
      },
    },
  ],
  thumbnail: { charts: [2] },
  excerpts: ["screening", "one-fold"],
  table: ({ table }) => table,
});

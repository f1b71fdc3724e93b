import {
  Action,
  Controls,
  choice,
  defineLesson,
  slider,
  Text,
  vector,
} from "../../../kit/index.ts";
import { checks, TRIO_PEAK } from "./checks.ts";
import { computeHouses, Houses } from "./houses.tsx";
import { HOUSE_SIGMAS, SIGMAS } from "./likelihood.ts";
import { computeTrio, Trio } from "./trio.tsx";

export default defineLesson({
  state: {
    data: choice(["trio", "houses"]),
    y: vector([1, 2, 2], [-0.4, 3.8]),
    theta: vector([7 / 6, 0.5], [-2, 5], [-2, 2]),
    sigma: slider(0.45, SIGMAS, { log: true }),
    houseSigma: slider(55, HOUSE_SIGMAS, { log: true }),
  },

  compute: (state, engine) => ({
    trio: computeTrio(engine, state),
    houses: computeHouses(engine, state.houseSigma),
    showsHouses: state.data === "houses",
  }),

  view({ state, result: { trio, houses, showsHouses }, set, t, control }) {
    const { likeliest } = (showsHouses ? houses : trio).profile;
    const [intercept, slope] = trio.best;
    return (
      <>
        {showsHouses ? (
          <Houses of={houses} onSigma={(houseSigma) => set({ houseSigma })} />
        ) : (
          <Trio state={state} of={trio} set={set} />
        )}
        <Text name={showsHouses ? "sum" : "product"} />
        <Controls>
          {control("data")}
          {control(showsHouses ? "houseSigma" : "sigma", {
            marks: [{ at: likeliest, label: "√(RSS/n)" }],
          })}
          {!showsHouses && (
            <Action label={t("fit")} onPress={() => set({ theta: [intercept, slope] })} />
          )}
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { trio, houses, showsHouses } }) => ({
    p1: trio.densities[0],
    p2: trio.densities[1],
    p3: trio.densities[2],
    level: (showsHouses ? houses : trio).level,
    sigma: showsHouses ? state.houseSigma : state.sigma,
    rss: trio.rss,
    likeliest: trio.profile.likeliest,
    houseLikeliest: houses.profile.likeliest,
  }),

  checks,
  questions: [{ setup: TRIO_PEAK, change: { theta: [7 / 6 + 0.5, 0.5] }, answer: "b" }],
  excerpts: ["noise-models", "squared-loss"],
  table: ({ trio, houses, showsHouses }) => (showsHouses ? houses : trio).table,
});

import {
  Action,
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  near,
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
    edits: edits(),
  },

  compute: (state, engine) => ({
    trio: computeTrio(engine, state),
    houses: computeHouses(engine, state.houseSigma),
    showsHouses: state.data === "houses",
  }),

  view({ state, result: { trio, houses, showsHouses }, set, t, control }) {
    const { likeliest } = (showsHouses ? houses : trio).profile;
    const [intercept, slope] = trio.best;
    const working = trio.data.points.length === 3 ? "product" : "all";
    return (
      <>
        {showsHouses ? (
          <Houses of={houses} onSigma={(houseSigma) => set({ houseSigma })} />
        ) : (
          <Trio state={state} of={trio} set={set} />
        )}
        <Text name={showsHouses ? "sum" : working} />
        {!showsHouses && trio.data.isOwn && <Text name="own" />}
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
    p1: harmless(trio.densities[0]),
    p2: harmless(trio.densities[1] ?? null),
    p3: harmless(trio.densities[2] ?? null),
    level: harmless((showsHouses ? houses : trio).level),
    sigma: given(showsHouses ? state.houseSigma : state.sigma),
    unit: given(trio.data.units[1]),
    rss: harmless(trio.rss),
    likeliest: trio.profile.likeliest,
    houseLikeliest: houses.profile.likeliest,
  }),

  scenes: {
    tilted: { theta: [2.3, -0.2] },
    narrow: { sigma: 0.13 },
    wide: { sigma: 1.2 },
    peak: ({ trio }) => ({ sigma: trio.profile.likeliest }),
    exact: { y: [7 / 6, 5 / 3, 13 / 6], sigma: 0.25 },
    houses: ({ houses }) => ({ data: "houses" as const, houseSigma: houses.profile.likeliest }),
  },
  sceneCharts: { narrow: 2, wide: 2, peak: 3 },

  checks,
  questions: [
    {
      setup: TRIO_PEAK,
      change: { theta: [7 / 6 + 0.5, 0.5] },
      answer: "b",
      derive(_, { result: { trio } }) {
        const isAbout = (width: number): boolean => near(trio.profile.likeliest, width, 0.01);
        return { a: isAbout(0.24), b: isAbout(0.55), c: isAbout(0.74) };
      },
    },
  ],
  points: ({ trio }) => trio.data.original,
  suitPoints: ({ result }) => ({ data: "trio" as const, theta: result.trio.best, sigma: 0.45 }),
  excerpts: ["noise-models", "squared-loss"],
  table: ({ trio, houses, showsHouses }) => (showsHouses ? houses : trio.data.original).table,
});

import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  Readouts,
  seed,
  slider,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { format, Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Coefficients, Fit, LAST, Validation } from "./panels.tsx";
import { METHODS, modelOf, pathOf, tally, testError } from "./paths.ts";

export default defineLesson({
  state: {
    /** The position among the penalties, from the largest. */
    place: slider(12, [0, LAST], { step: 1 }),
    method: choice(METHODS),
    reveal: toggle(),
    edits: edits(),
    seed: seed(),
  },

  compute({ place, method, edits, seed }, engine) {
    const path = pathOf(engine, seed, method, edits);
    const at = Math.round(place);
    const model = modelOf(method, path.penalties[at]);
    return { path, at, error: path.truth ? testError(engine, seed, model) : null };
  },

  view({ state, result: { path, at }, set, t, control, isConcealed }) {
    const { isOwn } = path.pasted;
    const truth = state.reveal && !isConcealed ? path.truth : undefined;
    const cursor = { path, at, truth, onPlace: (place: number) => set({ place }) };
    return (
      <>
        <Panels>
          <Coefficients {...cursor} />
          <Validation {...cursor} isConcealed={isConcealed} />
        </Panels>
        <Fit {...{ path, at, truth }} />
        {isOwn && <Text name="own" />}
        <Controls>
          {control("place", {
            shown: given(format(path.penalties[at])),
            marks: [{ at: path.best, label: t("least") }],
          })}
          {control("method")}
          {!isConcealed && !isOwn && control("reveal")}
          <Readouts
            items={[
              { quantity: "used", color: "model" },
              { quantity: "score", color: "loss" },
              ...(isOwn ? [] : [{ quantity: "error" }]),
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities({ result: { path, at, error } }) {
    const { penalties, scores, slopes, truth, best, plainError } = path;
    const { real, spurious } = tally(slopes[at], truth);
    return {
      lambda: given(penalties[at]),
      used: harmless(slopes[at].filter((slope) => slope !== 0).length),
      real,
      spurious,
      score: harmless(scores[at].loss),
      error: harmless(error),
      plainError: harmless(plainError),
      bestLambda: penalties[best],
      bestSpurious: tally(slopes[best], truth).spurious,
    };
  },

  scenes: {
    empty: { place: 0 },
    first: { place: 1 },
    full: { place: LAST },
    chosen: ({ path }) => ({ place: path.best }),
    revealed: ["chosen", { reveal: true }],
    cautious: ({ path }) => ({ place: path.cautious, reveal: true }),
    elastic: [{ method: "elastic", reveal: true }, "chosen"],
  },
  sceneCharts: { chosen: 2, revealed: 3, cautious: 2, elastic: 3 },

  checks,
  questions: [
    {
      setup: "revealed",
      change: [{ method: "ridge" }, "chosen"],
      answer: "c",
      derive({ result: lasso }, { result: ridge }) {
        const ratio = Number(ridge.error) / Number(lasso.error);
        return { a: ratio < 0.9, b: near(ratio, 1, 0.1), c: ratio > 1.1 };
      },
    },
  ],
  points: ({ path }) => path.pasted,
  thumbnail: { scene: "revealed" },
  excerpts: ["path", "coordinate-descent"],
  table: ({ path: { pasted, data } }) => (pasted.isOwn ? pasted.table : data),
});

import {
  Action,
  Controls,
  choice,
  defineLesson,
  edits,
  harmless,
  list,
  near,
  Readouts,
  seed,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { percent, type Range } from "../../../marks/index.ts";
import { RescaledNote } from "../../shared/rescaled.tsx";
import { graded } from "../../shared/scoring.ts";
import { BellPanels } from "./bell-panels.tsx";
import { type Bell, blobs, FEATURES, ruleOf, SIDE, sliceThrough, withShapeOf } from "./bells.ts";
import { checks, TRUE_NEGATIVE, TRUE_POSITIVE } from "./checks.ts";
import { WordPanels } from "./word-panels.tsx";
import { readMessage, spamFilter } from "./words.ts";

const DEVIATION: Range = [0.25, 2.5];
const BELL: [Range, ...Range[]] = [SIDE, SIDE, [-Math.PI, Math.PI], DEVIATION, DEVIATION];
const LATTICE = { x: [-4.1, 4.1], y: [-4.1, 4.1], size: 44 } as const;

export default defineLesson({
  state: {
    model: choice(["bells", "words"]),
    shared: toggle(true),
    /** Until the reader drags one, the bells are the maximum-likelihood fit. */
    fitted: toggle(true),
    negative: vector(TRUE_NEGATIVE, ...BELL),
    positive: vector(TRUE_POSITIVE, ...BELL),
    words: list([0, 4, 10, 8], [0, 19], 20),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const isWords = state.model === "words";
    const sample = blobs(engine, state.seed, state.shared, isWords ? {} : state.edits);
    const filter = spamFilter(engine, state.seed, isWords ? state.edits : {});
    const negative = state.shared ? withShapeOf(state.negative, state.positive) : state.negative;
    const bells = state.fitted ? sample.fitted : [negative, state.positive];
    const rule = ruleOf(bells, sample.gda.rule.priors);
    const predictor = { features: FEATURES, rule };
    const words = [...new Set(state.words)].filter((j) => j < filter.weights.length);
    return {
      ...{ sample, bells, filter, words, isWords },
      grid: engine.grid(predictor, LATTICE),
      slice: sliceThrough(engine, rule),
      line: engine.logOdds(rule),
      accuracy: graded(engine, predictor, sample.test).accuracy,
      verdicts: readMessage(engine, filter, words),
    };
  },

  view({ state, result, set, t, control }) {
    const { sample, bells, filter, words, verdicts } = result;
    function reshape(label: number, bell: Bell): void {
      const other = state.shared ? withShapeOf(bells[1 - label], bell) : bells[1 - label];
      const [negative, positive] = label ? [other, bell] : [bell, other];
      set({ negative, positive, fitted: false });
    }
    const models = control("model", { also: { edits: {} } });
    if (result.isWords) {
      return (
        <>
          <WordPanels
            {...filter}
            isOwn={filter.points.isOwn}
            {...{ words, verdicts }}
            onChange={(words) => set({ words })}
          />
          <Controls>
            {models}
            <Readouts
              items={[
                { label: t("spam"), value: percent(verdicts[words.length][1]), color: "model" },
                {
                  label: t(filter.points.isOwn ? "trained" : "tested"),
                  value: percent(filter.accuracy),
                },
              ]}
            />
          </Controls>
        </>
      );
    }
    return (
      <>
        <BellPanels
          {...result}
          data={sample.points}
          logistic={sample.logistic.rule.coefficients}
          onChange={reshape}
          onEdit={(edits) => set({ edits })}
        />
        <Controls>
          {models}
          {control("shared")}
          <Action
            label={t("fitted")}
            disabled={state.fitted}
            onPress={() => set({ fitted: true })}
          />
          <Readouts
            items={[
              {
                label: t(sample.points.isOwn ? "trained" : "tested"),
                value: percent(result.accuracy),
                color: "model",
              },
              { label: t("logistic"), value: percent(sample.logisticAccuracy), color: "rival" },
            ]}
          />
        </Controls>
        <RescaledNote data={sample.points} />
      </>
    );
  },

  quantities: ({ result: { accuracy, sample, filter, verdicts, words } }) => ({
    accuracy: harmless(accuracy),
    logistic: sample.logisticAccuracy,
    filter: filter.accuracy,
    spam: verdicts[words.length][1],
  }),

  scenes: {
    round: { fitted: false },
    stretched: [
      "round",
      { negative: [-0.8, -0.8, 0, 1.6, 0.6], positive: [0.8, 0.8, 0, 1.6, 0.6] },
    ],
    unshared: ["round", { shared: false, positive: [0.8, 0.8, 0, 1.3, 0.55] }],
    message: { model: "words" },
    spammy: { model: "words", words: [0, 2, 4, 7, 8] },
  },

  checks,
  questions: [
    {
      change: {
        shared: false,
        fitted: false,
        negative: [0, 0, 0, 1.5, 1.5],
        positive: [0, 0, 0, 0.5, 0.5],
      },
      answer: "c",
      derive(_, { result: { bells, line } }, engine) {
        const places = { x1: [0, 2, 0, -2, 0], x2: [0, 0, 2, 0, -2] };
        const predictor = { features: FEATURES, rule: ruleOf(bells) };
        const [centre, ...ring] = engine.predict(predictor, places).scores;
        const isEnclosed = centre > 0 && ring.every((score) => score < 0 && near(score, ring[0]));
        return { a: near([centre, ...ring], [0, 0, 0, 0, 0]), b: line !== null, c: isEnclosed };
      },
    },
  ],
  points: ({ isWords, filter, sample }) => (isWords ? filter.points : sample.points.source),
  suitPoints: () => ({ fitted: true }),
  excerpts: ["gda", "naive-bayes"],
  table: ({ isWords, filter, sample }) => (isWords ? filter.data : sample.points.source.table),
});

import {
  Controls,
  defineLesson,
  given,
  Harmless,
  harmless,
  list,
  Readouts,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { corpus, retagged, spelled, TRUE_TAGS, taggerOf, train } from "./corpus.ts";
import { SentenceCard } from "./sentence-card.tsx";
import { Trellis } from "./trellis.tsx";

export default defineLesson({
  state: {
    step: steps(3),
    transitions: toggle(true),
    tags: list(TRUE_TAGS, [0, 1], TRUE_TAGS.length),
  },

  compute(state, engine) {
    const sentences = corpus(state.tags);
    const tagger = taggerOf(state.transitions);
    const fit = train(engine, sentences, state.transitions);
    const last = fit.trace.length - 1;
    const step = Math.min(state.step, last);
    const { row, mistake, weights: after } = fit.trace[step];
    const before = fit.trace[Math.max(step - 1, 0)].weights;
    const current = row ?? 0;
    const { words, tags } = sentences[current];
    return {
      ...{ sentences, fit, last, step, current, mistake, before, after },
      guess: engine.tag(tagger, before, words),
      truth: engine.tag(tagger, before, words, tags),
      answers: sentences.map((sentence) => engine.tag(tagger, after, sentence.words).tags),
    };
  },

  view({ state, result, set, t, control, isConcealed }) {
    const { sentences, step, current, before, after, answers } = result;
    const retag = (which: number) => (tags: number[]) =>
      set({ tags: retagged(sentences, which, tags) });
    const epoch = Math.max(Math.ceil(step / sentences.length), 1);
    const verdict = result.mistake ? "mistake" : "correct";
    // The true tags are data, so they stay when all that is green is hidden.
    const truthColor = isConcealed ? "data" : "best";
    return (
      <Harmless>
        <Panels shares={[2.1, 1]} least={250}>
          <Trellis
            title={t("trellis", { epoch, n: current + 1 })}
            sentence={sentences[current]}
            guess={result.guess.tags}
            transitions={state.transitions}
            onRetag={retag(current)}
            {...{ before, after, truthColor }}
          />
          <div style={{ display: "grid", gap: "10px" }}>
            <Text name="paths" />
            <Text name={step > 0 ? verdict : "untrained"} />
            <Readouts items={[{ quantity: "byEpoch", color: "loss" }]} />
          </div>
        </Panels>
        <Panels least={140}>
          {sentences.map((sentence, i) => (
            <SentenceCard
              key={i}
              title={t(spelled(answers[i]) === spelled(sentence.tags) ? "isRight" : "isWrong", {
                n: i + 1,
              })}
              sentence={sentence}
              guess={answers[i]}
              isCurrent={i === current}
              truthColor={truthColor}
              onRetag={retag(i)}
            />
          ))}
        </Panels>
        <Controls>
          {control("step", { last: result.last })}
          {control("transitions")}
        </Controls>
      </Harmless>
    );
  },

  quantities: ({ result: { step, guess, truth, fit } }) => ({
    step: given(step),
    truth: given(spelled(truth.tags)),
    guess: harmless(spelled(guess.tags)),
    guessScore: harmless(guess.score),
    truthScore: harmless(truth.score),
    byEpoch: fit.mistakesByEpoch.join(", ") + (fit.status === "converged" ? "" : ", …"),
    firstEpoch: fit.mistakesByEpoch[0],
    mistakes: fit.trace.filter(({ mistake }) => mistake).length,
  }),

  scenes: {
    untrained: { step: 0 },
    first: { step: 1 },
    learned: { step: steps().initial },
    alone: { transitions: false, step: 6 },
  },

  checks,
  questions: [
    {
      setup: { transitions: false, step: steps().initial },
      change: { tags: [0, 0, ...TRUE_TAGS.slice(2)] },
      answer: "c",
      derive({ result: { fit: was } }, { result: { fit: is } }) {
        const isDone = is.mistakesByEpoch.includes(0);
        const isWorse = is.mistakesByEpoch.some(
          (count, epoch) => count > was.mistakesByEpoch[epoch],
        );
        return { a: !isDone && !isWorse, b: !isDone && isWorse, c: isDone };
      },
    },
  ],
  excerpts: ["viterbi", "perceptron"],
  table: ({ sentences }) => ({
    columns: {
      sentence: sentences.flatMap(({ words }, i) => words.map(() => i + 1)),
      word: sentences.flatMap(({ words }) => words),
      tag: sentences.flatMap(({ tags }) => tags),
    },
    features: ["sentence", "word"],
    target: "tag",
  }),
});

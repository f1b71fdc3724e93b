import {
  Controls,
  choice,
  defineLesson,
  type Engine,
  Readouts,
  vector,
} from "../../../kit/index.ts";
import { linspace, Panels } from "../../../marks/index.ts";
import { ClassChart, LogitBars } from "../../shared/logit-bars.tsx";
import { checks } from "./checks.ts";
import { GradientPanel, LOGITS, SlicePanel } from "./panels.tsx";

const SLICE = linspace(LOGITS, 37);
const TARGET = [-0.5, 0.1, 0.4];

/** A confident error that cross-entropy feels and the squared error does not. */
function isOnlyOneAwake(crossEntropy: number, squared: number[]): boolean {
  return crossEntropy < -0.95 && squared.every((entry) => Math.abs(entry) < 0.01);
}

/** The true class has probability 1/4 among four equal logits. */
function amongFourEquals(engine: Engine): number {
  return engine.softmax([0, 0, 0, 0]).crossEntropy.gradient[0];
}

export default defineLesson({
  state: { logits: vector([1, 2, 3], LOGITS), truth: choice(["first", "second", "third"]) },

  compute({ logits, truth }, engine) {
    const label = ["first", "second", "third"].indexOf(truth);
    const slice = SLICE.map((at) => {
      const moved = logits.map((logit, k) => (k === label ? at : logit));
      return { at, ...engine.softmax(moved, label) };
    });
    return { logits, label, slice, now: engine.softmax(logits, label) };
  },

  view({ result: { logits, label, slice, now }, set, t, control }) {
    const names = logits.map((_, k) => t(k === label ? "trueClass" : "class", { k: k + 1 }));
    return (
      <>
        <Panels>
          <ClassChart title={t("logits")} names={names} y={[-7.6, 7.6]} yLabel="z" height={290}>
            <LogitBars
              values={logits}
              names={logits.map((_, k) => t("logitOf", { k: k + 1 }))}
              onMove={(moved) => set({ logits: moved })}
            />
          </ClassChart>
          <SlicePanel slice={slice} now={now} label={label} at={logits[label]} />
          <GradientPanel now={now} names={names} />
        </Panels>
        <Controls>
          {control("truth")}
          <Readouts
            items={[
              { label: t("probabilities"), value: now.probabilities, digits: 2 },
              { label: t("crossEntropy"), value: now.crossEntropy.value, color: "loss" },
              { label: t("squared"), value: now.squared.value, color: "rival" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ result: { logits, now } }) => ({
    logits,
    probabilities: now.probabilities,
    loss: now.crossEntropy.value,
    gradient: now.crossEntropy.gradient,
    squaredGradient: now.squared.gradient,
  }),

  tasks: [
    { expected: amongFourEquals, tolerance: 0.005 },
    {
      solved: (_, { now }) =>
        now.crossEntropy.gradient.every((entry, k) => Math.abs(entry - TARGET[k]) <= 0.02),
      solution: { logits: [1.6, 0, 1.4] },
    },
    {
      solved: (_, { now, label }) =>
        isOnlyOneAwake(now.crossEntropy.gradient[label], now.squared.gradient),
      solution: { logits: [-3, -3, 4] },
    },
  ],

  checks,
  questions: [{ change: { logits: [1, -4, 3] }, answer: "c" }],
  thumbnail: { charts: [3] },
  excerpts: ["cross-entropy", "softmax"],
  table: ({ logits, now }) => ({
    columns: {
      logit: [...logits],
      crossEntropyGradient: now.crossEntropy.gradient,
      squaredGradient: now.squared.gradient,
    },
  }),
});

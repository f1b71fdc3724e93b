import {
  Controls,
  choice,
  defineLesson,
  type Engine,
  edits,
  given,
  Harmless,
  harmless,
  Ledger,
  near,
  vector,
} from "../../../kit/index.ts";
import { Panels, Points } from "../../../marks/index.ts";
import { ClassChart, LogitBars } from "../../shared/logit-bars.tsx";
import { PointEditor } from "../../shared/point-editor.tsx";
import { checks } from "./checks.ts";
import { centredLogitsAt, descend, examplesOf, LOGITS, logitsAt, terrainOf } from "./terrain.ts";
import { TerrainPanel } from "./terrain-panel.tsx";

const LOSSES = ["crossEntropy", "squared"] as const;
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
  state: {
    logits: vector([1, 2, 3], LOGITS),
    truth: choice(["first", "second", "third"]),
    edits: edits(),
  },

  compute({ logits, truth, edits }, engine) {
    const { points, places, zoom } = examplesOf(engine, edits);
    const label = ["first", "second", "third"].indexOf(truth);
    return {
      logits,
      label,
      points,
      places: places.map((place, i) => (points.targets[i] === label ? place : null)),
      now: engine.softmax(logits, label),
      terrains: terrainOf(engine, label, zoom),
      descents: LOSSES.map((name) => descend(engine, logits, label, name)),
    };
  },

  view({ result: { logits, label, points, places, now, terrains, descents }, set, t, control }) {
    const names = logits.map((_, k) => t(k === label ? "trueClass" : "class", { k: k + 1 }));
    const row = (name: string, values: number[]) => [
      name,
      ...values.map((value) => value.toFixed(3).replace("-", "−")),
    ];
    return (
      <>
        <Panels>
          {LOSSES.map((name, i) => (
            <TerrainPanel
              key={name}
              {...descents[i]}
              name={name}
              terrain={terrains[name]}
              classNames={names}
              onMove={(place) => set({ logits: logitsAt(place, logits) })}
            >
              <Points
                points={places.filter((place) => place !== null)}
                radius={3.5}
                opacity={0.7}
              />
              {points.isOwn && (
                <PointEditor
                  data={points}
                  at={places}
                  rowAt={(place) => [...centredLogitsAt(place), label]}
                  onEdit={(edits) => set({ edits })}
                />
              )}
            </TerrainPanel>
          ))}
        </Panels>
        <Panels>
          <ClassChart title={t("logits")} names={names} y={[-9, 9]} yLabel="z" height={150}>
            <Harmless>
              <LogitBars
                values={logits}
                names={logits.map((_, k) => t("logitOf", { k: k + 1 }))}
                onMove={(moved) => set({ logits: moved })}
              />
            </Harmless>
          </ClassChart>
          <div>
            <Ledger
              head={["", ...names]}
              rows={[
                row("p", now.probabilities),
                row("∂L/∂z", now.crossEntropy.gradient),
                row("∂S/∂z", now.squared.gradient),
              ]}
              marked={[1]}
            />
            <Controls>{control("truth")}</Controls>
          </div>
        </Panels>
        {points.isOwn && <p class="notice">{t("own")}</p>}
      </>
    );
  },

  quantities: ({ result: { logits, label, now } }) => ({
    logits: given(logits),
    probabilities: now.probabilities,
    trueProbability: now.probabilities[label],
    loss: harmless(now.crossEntropy.value),
    squaredLoss: harmless(now.squared.value),
    gradient: now.crossEntropy.gradient,
    trueSlope: now.crossEntropy.gradient[label],
    squaredGradient: now.squared.gradient,
  }),

  scenes: {
    equal: { logits: [2, 2, 2] },
    raised: { logits: [4, 5, 6] },
    right: { truth: "third" },
    wrong: { logits: [-2, -1, 3.5] },
    target: { logits: [1.6, 0, 1.4] },
    stuck: { logits: [-3, -3, 4] },
  },

  tasks: [
    { expected: amongFourEquals, tolerance: 0.005, stated: -0.75 },
    {
      solved: (_, { now }) =>
        now.crossEntropy.gradient.every((entry, k) => Math.abs(entry - TARGET[k]) <= 0.02),
      solution: "target",
    },
    {
      solved: (_, { now, label }) =>
        isOnlyOneAwake(now.crossEntropy.gradient[label], now.squared.gradient),
      solution: "stuck",
    },
  ],

  checks,
  questions: [
    {
      change: { logits: [1, -4, 3] },
      answer: "c",
      derive({ result: { now: before } }, { result: { now: after } }) {
        const growth = after.crossEntropy.gradient[2] - before.crossEntropy.gradient[2];
        const hasFallen = after.crossEntropy.value < before.crossEntropy.value;
        return { a: near(growth, 0), b: growth < 0, c: growth > 0 && hasFallen };
      },
    },
  ],
  points: ({ points }) => points,
  thumbnail: { scene: "wrong" },
  excerpts: ["cross-entropy", "softmax"],
  table: ({ logits, now }) => ({
    columns: {
      logit: [...logits],
      crossEntropyGradient: now.crossEntropy.gradient,
      squaredGradient: now.squared.gradient,
    },
  }),
});

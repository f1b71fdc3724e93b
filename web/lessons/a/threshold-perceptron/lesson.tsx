import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  seed,
  slider,
  steps,
  Text,
} from "../../../kit/index.ts";
import {
  Boundary,
  Chart,
  HalfPlane,
  Label,
  linspace,
  Panels,
  Points,
  percent,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { HistoryPanel, SCORE, ThresholdPanel } from "./panels.tsx";
import { EPOCHS, RECIPES, SEED, train } from "./training.ts";

const SCORES = linspace(SCORE, 41);

export default defineLesson({
  state: {
    step: steps(3),
    data: choice(RECIPES),
    ties: choice(["positive", "mistake"]),
    alpha: slider(1, [0.125, 1], { step: 0.125 }),
    edits: edits(),
    seed: seed(SEED),
  },

  compute({ step, data, ties, alpha, edits, seed }, engine) {
    const run = train(engine, { data, ties, alpha, seed }, edits);
    const position = Math.min(step, run.stages.length - 1);
    const now = run.stages[position];
    const { table, targets } = run.sample;
    const rule = { kind: "sign" as const, coefficients: now.weights };
    const { scores, values } = engine.predict({ features: table.features, rule }, table.columns);
    const isWrong = (i: number): boolean =>
      values[i] !== targets[i] || (ties === "mistake" && scores[i] === 0);
    return {
      ...run,
      ...{ position, now, scores },
      next: run.stages.at(position + 1),
      wrong: [...targets.keys()].filter(isWrong),
      sigmoid: zip(SCORES, engine.respond("logit", SCORES).means),
    };
  },

  view({ state, result, set, t, control }) {
    const { sample, stages, now, next, halts, bound } = result;
    const culprit = next?.row ?? null;
    const updates = stages.length - 1;
    const side: Range = state.data === "blobs" ? [-4, 4] : [-2.4, 2.4];
    const unfinished = bound === null ? "never" : "notYetHalted";
    return (
      <>
        <Panels>
          <Chart title={t("plane")} x={side} y={side} xLabel="x₁" yLabel="x₂" height={330} equal>
            <HalfPlane coefficients={now.weights} />
            {next && <Boundary coefficients={next.weights} width={1.4} dashed />}
            <Boundary coefficients={now.weights} />
            {state.data === "blobs" ? (
              <Points {...sample} />
            ) : (
              <DataPoints data={sample} onEdit={(edits) => set({ edits })} />
            )}
            {culprit !== null && (
              <g>
                <Points points={[sample.points[culprit]]} radius={10} color="loss" hollow />
                <Label at={sample.points[culprit]} text={t("culprit")} gap={14} color="loss" />
              </g>
            )}
          </Chart>
          <div>
            <ThresholdPanel {...result} labels={sample.targets} culprit={culprit} />
            <HistoryPanel
              {...result}
              title={t(halts ? "halts" : unfinished, { updates, bound, epochs: EPOCHS })}
              size={sample.points.length}
            />
          </div>
        </Panels>
        {next && culprit !== null ? (
          <Text
            name="rule"
            values={{
              error: sample.targets[culprit] > 0 ? "+1" : "−1",
              input: [1, ...sample.points[culprit]],
              after: next.weights,
            }}
          />
        ) : (
          <Text name={halts ? "done" : "stopped"} />
        )}
        <Controls>
          {control("step", { last: updates })}
          {control("data", { also: { edits: {} } })}
          {control("ties")}
          {state.alpha !== 1 && control("alpha")}
        </Controls>
      </>
    );
  },

  numbers: ({ state, result: { position, now, stages, bound } }) => ({
    position,
    alpha: state.alpha,
    theta: now.weights,
    accuracy: percent(now.accuracy),
    updates: stages.length - 1,
    limit: bound ?? "∞",
  }),

  checks,
  questions: [{ change: { alpha: 0.125 }, answer: "b" }],
  excerpts: ["perceptron", "widest-direction"],
  table: ({ sample }) => sample.table,
});

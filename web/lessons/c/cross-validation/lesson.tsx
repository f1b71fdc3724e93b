import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  Notes,
  near,
  Readouts,
  seed,
  slider,
  steps,
} from "../../../kit/index.ts";
import { Chart, Curve, Panels, type Point, Points, Segments } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { Ladder, Tally } from "./panels.tsx";
import {
  DEGREES,
  everyDegree,
  fitWithout,
  SCHEMES,
  scoreOf,
  splitOf,
  winnerOf,
  XS,
} from "./scores.ts";

export default defineLesson({
  state: {
    degree: slider(3, [1, DEGREES.length], { step: 1 }),
    scheme: choice(SCHEMES, "five"),
    /** How many folds have been scored. The last of them is on show. */
    step: steps(),
    edits: edits(),
    seed: seed(),
  },

  compute({ degree, scheme, step, edits, seed }, engine) {
    const setup = { scheme, edits, seed };
    const split = splitOf(engine, setup);
    const score = scoreOf(engine, setup, degree);
    const fold = Math.min(step, split.count) - 1;
    const scored = score.losses.filter((_, row) => split.folds[row] <= fold);
    return {
      ...split,
      ...fitWithout(engine, setup, degree, fold),
      score,
      fold,
      // The reader's points may be far noisier, for their height, than the wave.
      leastArea: split.data.isOwn ? 100 * scoreOf(engine, setup, 1).train : 0,
      soFar: fold < 0 ? null : engine.summarize(scored).mean,
    };
  },

  background: {
    dependsOn: ["scheme", "edits", "seed"],
    run: ({ scheme, edits, seed }, engine) => everyDegree(engine, { scheme, edits, seed }),
  },

  view({
    result: { data, folds, count, fit, curve, score, fold, soFar, leastArea },
    later,
    set,
    t,
    control,
  }) {
    const heights = data.span(1, [-2, 2]);
    const area = Math.max((heights[1] - heights[0]) ** 2, leastArea);
    const inFold = (_: Point, row: number): boolean => folds[row] === fold;
    const held = data.points.filter(inFold);
    const predicted = data.points.map(([x], row): Point => [x, score.predictions[row]]);
    return (
      <>
        <Chart
          title={fold < 0 ? t("whole") : t("without", { fold: fold + 1 })}
          x={XS}
          y={heights}
          {...data.ticks}
          xLabel="x"
          yLabel="y"
          height={240}
          onPress={(point) => set({ edits: data.added(point) })}
        >
          <Curve points={curve} width={2.5} />
          <Segments from={held} to={predicted.filter(inFold)} width={2.5} />
          <Given>
            <Points points={held} color="loss" radius={7} hollow />
          </Given>
          <DataPoints data={data} radius={3.5} onEdit={(edits) => set({ edits })} removable />
        </Chart>
        <Panels>
          <Tally
            {...{ score, area, folds, fold, soFar }}
            onFold={(fold) => set({ step: fold + 1 })}
          />
          <Ladder
            {...{ score, area }}
            scores={later ?? []}
            onDegree={(degree) => set({ degree })}
          />
        </Panels>
        <Controls>
          {control("step", { last: count })}
          {control("scheme")}
          <Readouts items={[{ quantity: "train" }, { quantity: "loss", color: "loss" }]} />
        </Controls>
        <Notes of={[fit]} />
      </>
    );
  },

  quantities: ({ state, result: { count, score, soFar }, later }) => ({
    degree: given(state.degree),
    count: given(count),
    train: harmless(score.train),
    loss: harmless(score.loss),
    soFar: harmless(soFar),
    best: winnerOf(later)?.degree ?? null,
    least: harmless(winnerOf(later)?.loss ?? null),
  }),

  scenes: {
    whole: { step: 0 },
    first: { step: 1 },
    second: { step: 2 },
    line: { degree: 1 },
    top: { degree: DEGREES.length },
    halves: { scheme: "two", degree: 7 },
    single: { scheme: "loo", step: 1, degree: 6 },
  },

  checks,
  questions: [
    {
      setup: { degree: 5 },
      change: { scheme: "blocks" },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const ratio = after.score.loss / before.score.loss;
        return { a: near(ratio, 1, 0.25), b: ratio < 0.75, c: ratio > 2 };
      },
    },
  ],
  points: ({ data }) => data.original,
  suitPoints: () => ({ degree: 1 }),
  excerpts: ["one-fold", "leave-one-out", "leverage"],
  table: ({ data }) => data.original.table,
});

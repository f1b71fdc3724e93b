import {
  atStep,
  Controls,
  choice,
  defineLesson,
  type Edits,
  edits,
  Given,
  given,
  harmless,
  memo,
  Notes,
  seed,
  slider,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { Chart, Curve, clamp, Handle, Label, Points, Segments, zip } from "../../../marks/index.ts";
import { featuresOf } from "../../shared/fewer-features.ts";
import { outcomeNear } from "../../shared/outcome-near.ts";
import { type BasicFamily, CANONICAL_LINK, FAMILIES } from "../../shared/outcomes.tsx";
import { PointEditor } from "../../shared/point-editor.tsx";
import { checks } from "./checks.ts";
import { SHARES, solve, strideOf, taskFor } from "./newton-run.ts";
import { Noises, StridePanel } from "./panels.tsx";
import { OVERSHOT, sceneryOf } from "./scenery.ts";

const TO_THE_END = steps().initial;

interface Setting {
  family: BasicFamily;
  halving: boolean;
  start: number;
  edits: Edits;
  seed: number;
}

const runOf = memo((engine, { family, seed, edits, halving, start }: Setting) =>
  solve(engine, taskFor(engine, family, seed, edits).problem, halving, start),
);

/** Step 0 is the beginning of the first stride. */
const strideAt = memo((engine, setting: Setting, step: number) => {
  const { problem } = taskFor(engine, setting.family, setting.seed, setting.edits);
  const { trace } = runOf(engine, setting);
  const number = Math.max(step, 1);
  const stride = strideOf(engine, problem, trace[number - 1], atStep(trace, number));
  const { lead } = sceneryOf(engine, setting.family, setting.seed, setting.edits);
  const inputs = [1, ...problem.features.map((name) => problem.columns[name][lead])];
  // How far the lead example's score moves in the full step.
  const leap = -inputs.reduce((sum, input, j) => sum + input * stride.direction[j], 0);
  return { stride, leap };
});

export default defineLesson({
  state: {
    family: choice(FAMILIES, "poisson"),
    halving: toggle(true),
    /** The first intercept, which is every example's first score. */
    start: slider(0, [-1, 3]),
    step: steps(1),
    /** How much of the solver's own step is shown. The run itself does not change. */
    reach: slider(1, [0, 1e6]),
    edits: edits(),
    seed: seed(),
  },

  compute({ step, reach, ...setting }, engine) {
    const { family, seed, edits } = setting;
    const task = taskFor(engine, family, seed, edits);
    const { problem } = task;
    const run = runOf(engine, setting);
    const done = atStep(run.trace, step).step;
    const { stride, leap } = strideAt(engine, setting, done);
    const part = done === 0 ? 0 : Math.min(reach * stride.share, SHARES[1]);
    const theta = stride.before.coefficients.map((value, j) => value - part * stride.direction[j]);
    const { scores, value, gradient } = engine.evaluate(problem, theta);
    const [startMean, ...means] = engine.respond(CANONICAL_LINK[family], [
      setting.start,
      ...scores,
    ]).means;
    const norm = Math.hypot(...gradient);
    return {
      ...sceneryOf(engine, family, seed, edits),
      ...task,
      ...{ run, done, stride, leap, part, theta },
      ...{ scores, means, startMean },
      value: Number.isNaN(value) ? Infinity : value,
      norm: Number.isNaN(norm) ? Infinity : norm,
    };
  },

  view({ state: { family, halving, start }, result, set, t, control }) {
    const { plane, noises, targets, lead, scores, means, stride, leap, part, run } = result;
    const { points, targetUnit } = result;
    const { isOwn } = points;
    const examples = zip(scores, targets);
    const isWide = family === "poisson" && !halving && !isOwn;
    const across = isWide ? OVERSHOT : plane.x;
    const moveTo = (to: number): void =>
      set({ reach: clamp(to, SHARES) / stride.share, step: Math.max(result.done, 1) });
    return (
      <>
        <Chart
          title={t(`examples.${family}`)}
          x={across}
          y={plane.y}
          yTicks={family === "binomial" ? [0, 0.5, 1] : undefined}
          xLabel={t("score")}
          yLabel={isOwn ? "y" : t(`target.${family}`)}
          height={320}
        >
          <Noises {...{ family, noises }} />
          <Segments from={examples} to={zip(scores, means)} width={1} opacity={0.22} />
          <Points
            points={examples}
            labels={family === "binomial" ? targets : undefined}
            radius={2.6}
            opacity={0.55}
          />
          <Given>
            <Curve points={result.response} width={3} />
            <Label
              at={[across[0], plane.y[1]]}
              text={t(`response.${family}`)}
              side="right"
              color="model"
            />
          </Given>
          <PointEditor
            data={points}
            at={examples}
            rowAt={([, y], i) => [...featuresOf(points, i), targetUnit * outcomeNear(family, y)]}
            onEdit={(edits) => set({ edits, reach: 1 })}
          />
          <Handle
            at={[start, result.startMean]}
            axis="x"
            color="data"
            name={t("start")}
            label={t("start")}
            side="below"
            onMove={([start]) => set({ start, reach: 1 })}
          />
          {stride.promised > 0 && leap !== 0 && (
            <Handle
              at={[clamp(scores[lead], across), targets[lead]]}
              axis="x"
              name={t("field.reach")}
              onMove={([score]) => moveTo(part + (score - scores[lead]) / leap)}
            />
          )}
        </Chart>
        <StridePanel {...{ stride, part }} value={result.value} onMove={moveTo} />
        <Text name="rule" />
        <Controls>
          {control("family", { also: { edits: {}, reach: 1 } })}
          {control("halving", { also: { reach: 1 } })}
          {control("step", { last: run.trace.length - 1, also: { reach: 1 } })}
        </Controls>
        <Notes of={[run]} />
      </>
    );
  },

  quantities: ({ result: { run, done, stride, part, theta, value, norm } }) => ({
    step: given(done),
    part,
    share: stride.share,
    theta,
    cost: harmless(value),
    norm: harmless(norm),
    total: run.iterations,
  }),

  scenes: {
    prices: { family: "gaussian" },
    labels: { family: "binomial", step: 4 },
    counts: { step: TO_THE_END },
    unfitted: { step: 0 },
    overshoot: { halving: false },
    crawling: { halving: false, step: 6 },
    half: { halving: false, reach: 0.5 },
  },

  checks,
  questions: [
    {
      setup: { halving: false },
      change: { start: -1 },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const more = after.run.iterations - before.run.iterations;
        return { a: more === 0, b: more === 1 || more === 2, c: more > before.run.iterations };
      },
    },
  ],
  points: ({ asked }) => asked,
  suitPoints: () => ({ reach: 1, start: 0 }),
  thumbnail: { scene: "counts" },
  excerpts: ["glm-loss", "newton", "line-search"],
  table: ({ problem }) => problem,
});

import {
  atStep,
  Controls,
  choice,
  defineLesson,
  Notes,
  seed,
  slider,
  steps,
  Text,
  toggle,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  clamp,
  Handle,
  linspace,
  Panels,
  Points,
  type Range,
  zip,
} from "../../../marks/index.ts";
import { type BasicFamily, CANONICAL_LINK, FAMILIES } from "../../shared/outcomes.tsx";
import { checks } from "./checks.ts";
import { dataFor, problemFor, solve, strideOf } from "./newton-run.ts";
import { HEIGHT, StridePanel, TracePanel } from "./panels.tsx";

const FRAMES: Record<BasicFamily, { x: Range; y: Range }> = {
  gaussian: { x: [-1.5, 7], y: [-1.5, 7] },
  binomial: { x: [-8, 8], y: [-0.15, 1.15] },
  poisson: { x: [-1.7, 4.2], y: [-3, 32] },
};

/** A full Poisson step throws the scores this far. */
const OVERSHOT: Range = [-5, 16];

export default defineLesson({
  state: {
    family: choice(FAMILIES, "poisson"),
    halving: toggle(true),
    /** The first intercept, which is every example's first score. */
    start: slider(0, [-1, 3]),
    step: steps(1),
    seed: seed(),
  },

  compute({ family, halving, start, step, seed }, engine) {
    const runs = FAMILIES.map((own) => ({
      family: own,
      run: solve(engine, problemFor(engine, own, seed), halving, start),
    }));
    const { run } = runs[FAMILIES.indexOf(family)];
    const problem = problemFor(engine, family, seed);
    const now = atStep(run.trace, step);
    const shown = Math.max(now.step, 1);
    const reach = family === "poisson" && !halving ? OVERSHOT : FRAMES[family].x;
    const etas = linspace(FRAMES[family].x, 60);
    const [startMean, ...means] = engine.respond(CANONICAL_LINK[family], [start, ...etas]).means;
    return {
      ...{ runs, run, now, reach, startMean },
      data: dataFor(engine, family, seed),
      scores: engine.evaluate(problem, now.coefficients).scores,
      response: zip(etas, means),
      stride: strideOf(engine, problem, run.trace[shown - 1], atStep(run.trace, shown)),
    };
  },

  view({ state: { family, halving, start }, result, set, t, control }) {
    const { runs, run, now, reach, data, scores, response, stride, startMean } = result;
    const inView = scores.map((score) => clamp(score, reach));
    const targets = data.columns[data.target];
    return (
      <>
        <Panels least={250} shares={[5, 6, 5]}>
          <Chart
            title={t("examples", { n: now.step })}
            x={reach}
            y={FRAMES[family].y}
            xLabel={t("score")}
            yLabel={t(`target.${family}`)}
            height={HEIGHT}
          >
            <Points
              points={zip(inView, targets)}
              labels={family === "binomial" ? targets : undefined}
              radius={2.5}
              opacity={0.4}
            />
            <Curve
              points={response}
              width={2.5}
              label="a′(η)"
              labelAt={0.97}
              side={family === "binomial" ? "below" : "left"}
            />
            <Handle
              at={[start, startMean]}
              axis="x"
              name={t("start")}
              label={t("start")}
              side={family === "poisson" ? "above" : "right"}
              onMove={([start]) => set({ start })}
            />
          </Chart>
          <StridePanel stride={stride} />
          <TracePanel {...{ runs, family, now, halving }} />
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("family")}
          {control("halving")}
          {control("step", { last: run.trace.length - 1 })}
        </Controls>
        <Notes of={[run]} />
      </>
    );
  },

  quantities: ({ state, result: { run, now, stride }, t }) => ({
    family: t(`name.${state.family}`),
    step: now.step,
    norm: now.gradientNorm,
    number: stride.number,
    from: stride.from,
    to: stride.to,
    direction: stride.direction,
    share: stride.share,
    total: run.iterations,
  }),

  checks,
  questions: [{ setup: { halving: false }, change: { start: -1 }, answer: "c" }],
  thumbnail: { charts: [1, 3] },
  excerpts: ["glm-loss", "newton", "line-search"],
  table: ({ data }) => data,
});

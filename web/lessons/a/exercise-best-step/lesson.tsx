import {
  atStep,
  Controls,
  defineLesson,
  edits,
  given,
  Harmless,
  harmless,
  Solution,
  slider,
  steps,
  Text,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  type Color,
  Curve,
  format,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
  Segments,
} from "../../../marks/index.ts";
import {
  bowl,
  LARGEST,
  LAST_STEP,
  pointsOf,
  STEPS,
  shareCurves,
  spectrumOf,
  stepSizesFor,
} from "./bowl.ts";
import { checks } from "./checks.ts";

const COLORS: Color[] = ["rival", "muted", "loss"];
const NAMES = ["λ₁", "λ₂", "λ₃"];
/** Where each curve is labelled, as a share of the axis. */
const LABEL_AT = [0.95, 0.375, 0.25];

export default defineLesson({
  state: {
    // The intercept gives standardized points an eigenvalue of 1.
    alpha: slider(0.45, [0.005, stepSizesFor(1)[1]]),
    smallest: slider(0.25, [0.05, 1], { step: 0.05 }),
    middle: slider(1, [1, LARGEST], { step: 0.1 }),
    step: steps(),
    edits: edits(),
  },

  compute({ alpha, smallest, middle, step, edits }, engine) {
    const { points, own } = pointsOf(engine, edits);
    const eigenvalues = own ?? [smallest, middle, LARGEST];
    const problem = bowl(eigenvalues);
    const run = engine.forecast(problem, { start: [1, 1, 1], stepSize: alpha, steps: STEPS });
    return {
      ...shareCurves(engine, eigenvalues),
      ...{ points, eigenvalues, problem, run },
      rate: Math.max(...run.factors.map(Math.abs)),
      now: atStep(run.trace, step),
    };
  },

  view({ state: { alpha }, result, set, t, control }) {
    const { axis, eigenvalues, curves, envelope, run, rate, now } = result;
    const { isOwn } = result.points;
    const labelled = LABEL_AT.map((share) => share * axis[1]);
    // Far along the axis the steepest curve rises through the place above the handle.
    const isFar = alpha > 0.65 * axis[1];
    const errors = eigenvalues.map((_, k) =>
      run.trace.map(({ step, coefficients }): Point => [step, coefficients[k]]),
    );
    const bound = STEPS.map((step): Point => [step, rate ** step]);
    const mirrored = bound.map(([step, size]): Point => [step, -size]).reverse();
    return (
      <>
        <Panels>
          <Chart
            title={t("shares")}
            x={axis}
            y={[0, 1.45]}
            xLabel={t("alpha")}
            yLabel="|1 − αλ|"
            height={330}
          >
            <Band y={[1, 1.45]} opacity={0.09} />
            <Label at={[0, 1.36]} text={t("grows")} side="right" color="muted" />
            <Solution>
              <Curve points={envelope} width={8} opacity={0.3} />
            </Solution>
            <Segments
              from={[[alpha, 0]]}
              to={[[alpha, rate]]}
              color="muted"
              width={10}
              opacity={0.12}
            />
            {eigenvalues.map((value, k) => (
              <g key={k}>
                <Solution>
                  <Curve points={curves[k]} color={COLORS[k]} width={1.8} />
                </Solution>
                <Points points={[[alpha, Math.abs(run.factors[k])]]} color={COLORS[k]} radius={4} />
                <Solution>
                  <Label
                    at={[labelled[k], Math.abs(1 - labelled[k] * value)]}
                    text={`${NAMES[k]} = ${format(value)}`}
                    side={k === 2 ? "left" : "below"}
                    gap={12}
                    color={COLORS[k]}
                  />
                </Solution>
              </g>
            ))}
            <Harmless>
              <Label
                at={[alpha, Math.max(rate, isFar ? 1.07 : 0.95)]}
                text={t("worst", { rate })}
                side={isFar ? "left" : "above"}
                gap={16}
                color="model"
              />
              <Handle
                at={[alpha, rate]}
                axis="x"
                snap={0.005}
                name={t("alpha")}
                onMove={([alpha]) => set({ alpha })}
              />
            </Harmless>
          </Chart>
          <Chart
            title={t("errors")}
            x={[0, LAST_STEP]}
            y={[-1.2, 1.2]}
            xLabel={t("step")}
            yLabel={t("error")}
            height={330}
          >
            <Curve points={[...bound, ...mirrored]} fill={0.1} width={0} closed />
            <Rule y={0} />
            {errors.map((points, k) => (
              <Curve
                key={k}
                points={points.slice(0, now.step + 1)}
                color={COLORS[k]}
                width={1.3}
                dots
              />
            ))}
            <Label at={mirrored[LAST_STEP - 8]} text="±ρᵗ" side="below" color="model" />
          </Chart>
        </Panels>
        <Text name="rule" />
        <Controls>
          {!isOwn && control("smallest")}
          {!isOwn && control("middle")}
          {control("step", { last: LAST_STEP, shown: given(`${now.step} / ${LAST_STEP}`) })}
        </Controls>
        {isOwn && <p class="notice">{t("own")}</p>}
      </>
    );
  },

  quantities: ({ state, result: { eigenvalues, run, rate, now, bestStep, bestRate } }) => ({
    alpha: given(state.alpha),
    largest: given(eigenvalues[2]),
    kappa: given(eigenvalues[2] / eigenvalues[0]),
    factors: harmless(run.factors),
    rate: harmless(rate),
    step: given(now.step),
    errors: harmless(now.coefficients),
    bestStep,
    bestRate,
  }),

  scenes: {
    crawling: { alpha: 0.1 },
    bouncing: { alpha: 0.655 },
    diverging: { alpha: 0.72 },
    rounder: { smallest: 1, middle: 2 },
    balanced: ({ bestStep }) => ({ alpha: bestStep }),
  },

  checks,
  tasks: [
    {
      solved: (_, { eigenvalues, rate, bestRate }) =>
        eigenvalues[0] === 0.5 && rate < bestRate + 0.006,
      solution: { smallest: 0.5, alpha: 0.57 },
    },
    {
      expected: (engine) => spectrumOf(engine, [2, 5, 14]).bestStep,
      tolerance: 0.001,
      stated: 0.125,
    },
    {
      expected: (engine) => Math.log(0.001) / Math.log(spectrumOf(engine, [1, 100]).bestRate),
      tolerance: 2,
      stated: 346,
    },
  ],
  questions: [
    {
      setup: { alpha: 0.615 },
      change: { middle: 2.8 },
      answer: "b",
      derive({ result: before }, { result: after }) {
        const change = after.bestStep - before.bestStep;
        return { a: change < -1e-9, b: Math.abs(change) <= 1e-9, c: change > 1e-9 };
      },
    },
  ],
  points: ({ points }) => points,
  suitPoints: ({ result: { axis } }) => ({ alpha: Number((axis[1] / 3).toFixed(2)) }),
  excerpts: ["gradient-descent", "quadratic-descent"],
  table: ({ points, problem }) => (points.isOwn ? points.table : problem),
});

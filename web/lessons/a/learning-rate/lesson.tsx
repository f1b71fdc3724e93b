import {
  Action,
  atStep,
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  near,
  Solution,
  seed,
  slider,
  steps,
  Text,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  Arrow,
  along,
  Chart,
  Curve,
  format,
  Handle,
  Panels,
  type Point,
  Points,
} from "../../../marks/index.ts";
import { Bowl } from "../../shared/bowl.tsx";
import { checks } from "./checks.ts";
import { houseValley } from "./descent.ts";

const STEPS = Array.from({ length: 121 }, (_, step) => step);
const DETENTS = [0.1, 1, 1.99, 2.01];

function regimeOf(reach: number): string {
  if (reach >= 2) return reach > 2 ? "diverges" : "bounces";
  return reach > 1 ? "zigzags" : "creeps";
}

/** What the last step of a run multiplies J - J* by. */
function lastGrowth({ trace }: { trace: { gap: number }[] }): number {
  const [previous, last] = trace.slice(-2);
  return last.gap / previous.gap;
}

export default defineLesson({
  state: {
    /** The step size times the largest eigenvalue. */
    reach: slider(1.75, [0.02, 2.2], { step: 0.01 }),
    start: vector([0, 0], [-1e12, 1e12]),
    step: steps(),
    edits: edits(),
    seed: seed(),
  },

  compute({ reach, start, step, edits, seed }, engine) {
    const valley = houseValley(engine, seed, edits);
    const stepSize = reach / valley.spectrum.values[2];
    const run = engine.forecast(valley.problem, { start: [0, ...start], stepSize, steps: STEPS });
    return { ...valley, stepSize, run, now: atStep(run.trace, step) };
  },

  view({ state, result, set, t, control, isConcealed }) {
    const { houses, best, spectrum, plane, window, zoom, arrows, lossScale, stepSize, run, now } =
      result;
    const sofar = run.trace.slice(0, now.step + 1);
    const path = sofar.map(({ coefficients }): Point => [coefficients[1], coefficients[2]]);
    const gaps = run.trace.map(({ step, gap }): Point => [step, gap]);
    const centre: Point = [best[1], best[2]];
    const axis = (k: number, length: number): Point => {
      const [, across, up] = spectrum.vectors[k];
      return along(centre, [across, up], length * Math.sign(across));
    };
    const share = `${format(state.reach)} / λmax`;
    return (
      <>
        <Panels shares={[6, 5]}>
          <Chart
            title={t("valley")}
            {...window}
            xLabel={t(houses.isOwn ? "firstWeight" : "area")}
            yLabel={t(houses.isOwn ? "secondWeight" : "bedrooms")}
            height={330}
            equal
          >
            <Bowl centre={centre} spectrum={plane} spacing={10 * zoom} rings={16} />
            <Solution>
              <Arrow from={centre} to={axis(2, arrows)} color="loss" width={1} label={t("steep")} />
              <Arrow
                from={centre}
                to={axis(0, arrows)}
                color="loss"
                width={1}
                label={t("flat")}
                side="below"
              />
            </Solution>
            <Yours of="gradient-step" />
            <Curve points={path} width={1.3} dots />
            <Points points={path.slice(-1)} color="model" />
            <Handle
              at={state.start}
              name={t("start")}
              label={t("start")}
              onMove={(start) => set({ start })}
            />
          </Chart>
          <Chart
            title={t(regimeOf(state.reach))}
            x={[0, 123]}
            y={[1e-15 * lossScale, 1e8 * lossScale]}
            xLabel={t("step")}
            yLabel="J − J*"
            height={330}
            logY
          >
            <Curve points={gaps} opacity={0.25} color="loss" />
            <Curve points={gaps.slice(0, now.step + 1)} color="loss" />
            <Points points={[gaps[now.step]]} color="model" />
          </Chart>
        </Panels>
        <Text name="rule" />
        <Controls>
          {control("reach", {
            shown: given(isConcealed ? share : `${format(stepSize)} = ${share}`),
            marks: [
              { at: 1, label: "1 / λmax" },
              { at: 2, label: t("limit") },
            ],
          })}
          <fieldset class="choice">
            <legend>α × λmax</legend>
            {DETENTS.map((reach) => (
              <Action
                key={reach}
                label={format(reach)}
                pressed={reach === state.reach}
                onPress={() => set({ reach })}
              />
            ))}
          </fieldset>
          {control("step", { last: 120, shown: given(`${now.step} / 120`) })}
        </Controls>
      </>
    );
  },

  // Any of the eigenvalues' relatives would give the limit away.
  quantities: ({ state, result: { spectrum, stepSize, run, now } }) => ({
    reach: given(state.reach),
    alpha: stepSize,
    largest: spectrum.values[2],
    smallest: spectrum.values[0],
    limit: spectrum.stepLimit,
    kappa: spectrum.conditionNumber,
    bestRate: spectrum.bestRate,
    steep: harmless(run.factors[2]),
    flat: run.factors[0],
    step: given(now.step),
    gap: harmless(now.gap),
  }),

  scenes: {
    creeping: { reach: 0.5 },
    zigzag: { reach: 1.9 },
    exploding: { reach: 2.1 },
    bestStep: ({ spectrum }) => ({
      reach: Number((Number(spectrum.bestStep) * spectrum.values[2]).toFixed(2)),
    }),
    justUnder: { reach: 1.99 },
    justOver: { reach: 2.01 },
  },
  sceneCharts: { justOver: 2, justUnder: 2 },

  checks,
  questions: [
    {
      setup: "exploding",
      change: { start: [112, 12] },
      answer: "c",
      derive({ result: before }, { result: { run } }) {
        const growth = lastGrowth(run);
        const dips = run.trace.some(({ gap }) => gap < run.trace[0].gap);
        return {
          a: growth < 1,
          b: near(growth, 1),
          c: dips && near(growth, lastGrowth(before.run)),
        };
      },
    },
  ],
  points: ({ houses }) => houses,
  suitPoints: () => ({ start: [0, 0] }),
  excerpts: ["gradient-descent", "spectrum", "quadratic-descent"],
  table: ({ houses, data }) => (houses.isOwn ? houses.table : data),
});

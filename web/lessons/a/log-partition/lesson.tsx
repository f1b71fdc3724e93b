import {
  Controls,
  choice,
  defineLesson,
  type Engine,
  given,
  memo,
  near,
  seed,
  slider,
  Text,
} from "../../../kit/index.ts";
import {
  Arrow,
  Bars,
  Chart,
  Curve,
  Label,
  linspace,
  Panels,
  type Point,
  type Range,
} from "../../../marks/index.ts";
import { type BasicFamily, FAMILIES, memberOf, OUTCOMES } from "../../shared/outcomes.tsx";
import { checks } from "./checks.ts";
import { ETAS, Tangent } from "./tangent.tsx";

const DRAWS = 10_000;

const HISTOGRAMS: Record<BasicFamily, { range: Range; count: number; bar: number; top: number }> = {
  gaussian: { range: [-5, 5], count: 25, bar: 0.36, top: 0.6 },
  binomial: { range: [-0.5, 1.5], count: 2, bar: 0.4, top: 1.3 },
  poisson: { range: [-0.5, 14.5], count: 15, bar: 0.85, top: 0.9 },
};

const logPartitionCurve = memo((engine: Engine, family: BasicFamily) =>
  linspace(ETAS, 65).map((eta): Point => [eta, engine.cumulants(family, eta).logPartition]),
);

export default defineLesson({
  state: {
    family: choice(FAMILIES, "binomial"),
    eta: slider(0.8, [-2, 2], { step: 0.01 }),
    seed: seed(4),
  },

  compute({ family, eta, seed }, engine) {
    const draws = engine.draw(memberOf(engine, family, eta), { n: DRAWS, seed });
    const { range, count } = HISTOGRAMS[family];
    return {
      draws,
      curve: logPartitionCurve(engine, family),
      cumulants: engine.cumulants(family, eta),
      sample: engine.summarize(draws),
      bins: engine.bins(draws, { range, count }),
    };
  },

  view({ state: { family, eta }, result: { curve, cumulants, sample, bins }, set, t, control }) {
    const { axis, ticks } = OUTCOMES[family];
    const { bar, top } = HISTOGRAMS[family];
    const bars = bins.map(({ from, to, density }): Point => [(from + to) / 2, density ?? 0]);
    const centre: Point = [sample.mean, 0.8 * top];
    const head: Point = [sample.mean, 0.92 * top];
    return (
      <>
        <Panels>
          <Tangent {...{ family, eta, curve, cumulants }} onMove={(eta) => set({ eta })} />
          <Chart
            title={t("histogram", { n: DRAWS })}
            x={axis}
            y={[0, top]}
            xTicks={ticks}
            yTicks={family === "binomial" ? [0, 0.5, 1] : undefined}
            xLabel="y"
            yLabel={t(family === "gaussian" ? "density" : "frequency")}
            height={310}
          >
            <Bars points={bars} thickness={bar} color="muted" opacity={0.45} />
            <Curve points={[[sample.mean, 0], head]} width={2.5} />
            <Label at={head} text={t("meanIs", { value: sample.mean })} color="model" />
            {[-1, 1].map((side) => (
              <Arrow
                key={side}
                from={centre}
                to={[sample.mean + side * sample.deviation, centre[1]]}
                color="rival"
              />
            ))}
            <Label
              at={[sample.mean, 0.73 * top]}
              text={t("varianceIs", { value: sample.variance })}
              side="right"
              color="rival"
            />
          </Chart>
        </Panels>
        <Text name={`${family}Rule`} />
        <Controls>
          {control("family")}
          {control("eta")}
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { cumulants, sample } }) => ({
    eta: given(state.eta),
    slope: cumulants.mean,
    curvature: cumulants.variance,
    mean: sample.mean,
    variance: sample.variance,
  }),

  scenes: {
    wide: { family: "poisson", eta: 1.8 },
    certain: { family: "poisson", eta: -2 },
    gaussian: { family: "gaussian" },
    heads: { eta: 2 },
  },

  checks,
  questions: [
    {
      setup: { family: "binomial", eta: -1.5 },
      change: { eta: 1.5 },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const ratio = after.sample.variance / before.sample.variance;
        return { a: near(ratio, 1, 0.1), b: ratio > 4, c: ratio < 0.9 };
      },
    },
  ],
  excerpts: ["families"],
  table: ({ draws }) => ({ columns: { y: draws } }),
});

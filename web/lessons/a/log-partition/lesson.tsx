import {
  Controls,
  choice,
  defineLesson,
  type Engine,
  edits,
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
import { bestFamily, outcomesOf, TILTS } from "../../shared/own-outcomes.ts";
import { checks } from "./checks.ts";
import { etasAbout, Tangent } from "./tangent.tsx";

const DRAWS = 10_000;

const HISTOGRAMS: Record<BasicFamily, { range: Range; count: number; bar: number; top: number }> = {
  gaussian: { range: [-5, 5], count: 25, bar: 0.36, top: 0.6 },
  binomial: { range: [-0.5, 1.5], count: 2, bar: 0.4, top: 1.3 },
  poisson: { range: [-0.5, 14.5], count: 15, bar: 0.85, top: 0.9 },
};

const logPartitionCurve = memo((engine: Engine, family: BasicFamily, shift: number) =>
  linspace(etasAbout(shift), 65).map(
    (eta): Point => [eta, engine.cumulants(family, eta).logPartition],
  ),
);

export default defineLesson({
  state: {
    family: choice(FAMILIES, "binomial"),
    eta: slider(0.8, TILTS, { step: 0.01 }),
    edits: edits(),
    seed: seed(4),
  },

  compute({ family, eta: tilt, edits, seed }, engine) {
    const { points, own } = outcomesOf(engine, family, edits);
    const shift = own?.shift ?? 0;
    const eta = tilt + shift;
    const draws = own?.values ?? engine.draw(memberOf(engine, family, eta), { n: DRAWS, seed });
    const { range, count } = HISTOGRAMS[family];
    const bins = own ? [] : engine.bins(draws, { range, count });
    return {
      ...{ points, own, shift, eta, draws },
      curve: logPartitionCurve(engine, family, shift),
      cumulants: engine.cumulants(family, eta),
      sample: engine.summarize(draws),
      bars:
        own?.shares ?? bins.map(({ from, to, density }): Point => [(from + to) / 2, density ?? 0]),
    };
  },

  view({ state: { family }, result, set, t, control }) {
    const { points, own, shift, eta, curve, cumulants, sample, bars } = result;
    const { axis, ticks } = own ?? OUTCOMES[family];
    const { bar, top } = own
      ? { bar: 0.8 * own.width, top: 1.5 * Math.max(...bars.map(([, height]) => height)) }
      : HISTOGRAMS[family];
    const centre: Point = [sample.mean, 0.8 * top];
    const head: Point = [sample.mean, 0.92 * top];
    return (
      <>
        <Panels>
          <Tangent
            {...{ family, eta, shift, curve, cumulants }}
            onMove={(eta) => set({ eta: eta - shift })}
          />
          <Chart
            title={t(own ? "own" : "histogram", { n: result.draws.length })}
            x={axis}
            y={[0, top]}
            xTicks={ticks}
            yTicks={family === "binomial" ? [0, 0.5, 1] : undefined}
            xLabel={own?.label ?? "y"}
            yLabel={t(family === "gaussian" || (own && own.width > 1) ? "density" : "frequency")}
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
          {control("eta", {
            shown: given(eta),
            marks: own?.hasBest ? [{ at: own.best, label: t("bestFit") }] : [],
          })}
        </Controls>
        {points.isOwn && !own && <p class="notice">{t("unsuited")}</p>}
      </>
    );
  },

  quantities: ({ result: { eta, cumulants, sample } }) => ({
    eta: given(eta),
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
  points: ({ points }) => points,
  suitPoints: ({ state }, engine) => bestFamily(engine, state.edits),
  excerpts: ["families"],
  table: ({ points, own, draws }) => (own ? points.table : { columns: { y: draws } }),
});

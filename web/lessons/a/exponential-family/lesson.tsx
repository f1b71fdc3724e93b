import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  near,
  Solution,
  slider,
  Text,
  toggle,
} from "../../../kit/index.ts";
import {
  Bars,
  Chart,
  clamp,
  format,
  Label,
  Panels,
  Points,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { type BasicFamily, FAMILIES, Mass, OUTCOMES } from "../../shared/outcomes.tsx";
import { bestFamily, outcomesOf, TILTS } from "../../shared/own-outcomes.ts";
import { checks } from "./checks.ts";
import { HEIGHT, Lever } from "./lever.tsx";
import { masses } from "./tilting.ts";

/** The top of the axis, with and without the division by e^a. */
const TOPS: Record<BasicFamily, { divided: number; raw: number }> = {
  gaussian: { divided: 0.5, raw: 3.2 },
  binomial: { divided: 1.15, raw: 8 },
  poisson: { divided: 1.1, raw: 8 },
};

const LEAST_MASS = 0.4;

export default defineLesson({
  state: {
    family: choice(FAMILIES, "poisson"),
    eta: slider(1.2, TILTS, { step: 0.01 }),
    normalize: toggle(true),
    edits: edits(),
  },

  compute({ family, eta: tilt, normalize, edits }, engine) {
    const { points, own } = outcomesOf(engine, family, edits);
    const { at } = own ?? OUTCOMES[family];
    const shift = own?.shift ?? 0;
    const eta = tilt + shift;
    const largest = engine.cumulants(family, TILTS[1] + shift).logPartition;
    const { raw, divided } = masses(engine, family, eta);
    return {
      ...{ points, own, at, shift, eta },
      mostMass: Math.max(20_000, Math.exp(1.3 * largest)),
      heights: engine.tilt(family, eta, at),
      cumulants: engine.cumulants(family, eta),
      raw,
      mass: normalize ? divided : raw,
    };
  },

  view({ state, result, set, t, control }) {
    const { points, own, at, shift, eta, heights, raw, mass } = result;
    const { family, normalize } = state;
    const outcomes = own ?? OUTCOMES[family];
    const { axis, ticks } = outcomes;
    const xLabel = own?.label ?? "y";
    const shown = normalize ? heights.densities : heights.tilted;
    const peak = shown.indexOf(Math.max(...shown));
    const isUnderBase = at[peak] === 0;
    const shares = normalize && own ? own.shares.filter(([, share]) => share > 0) : [];
    const tallest = Math.max(shown[peak], ...shares.map(([, share]) => share));
    const top = own ? 1.2 * tallest : TOPS[family][normalize ? "divided" : "raw"];

    const vacated = eta < 0 ? "right" : "left";
    const isBell = family === "gaussian";
    const beside = isBell && eta < 0 ? "left" : "right";
    return (
      <>
        <Panels>
          <Lever
            {...{ family, outcomes, xLabel, eta, shift, normalize, heights }}
            onMove={(eta) => set({ eta })}
          />
          <Chart
            title={t(normalize ? "distribution" : "undivided")}
            x={axis}
            y={[0, top]}
            xTicks={ticks}
            xLabel={xLabel}
            yLabel={t("height")}
            height={HEIGHT}
          >
            <Mass
              family={family}
              points={zip(at, heights.base)}
              color="muted"
              opacity={0.25}
              thickness={0.85}
            />
            <Mass family={family} points={zip(at, shown)} />
            <Points points={shares} radius={4} hollow />
            <Label
              at={[0, Math.max(...heights.base)]}
              text={t("base")}
              side={isBell ? vacated : "above"}
              color="muted"
            />
            <Label
              at={[at[peak], shown[peak]]}
              text={normalize ? "p(y)" : t("tilted")}
              side={isUnderBase || (isBell && Math.abs(eta) < 1) ? beside : "above"}
              gap={isUnderBase && !isBell ? 56 : 7}
              color="model"
            />
          </Chart>
        </Panels>
        <Chart
          title={t("mass")}
          x={[LEAST_MASS, result.mostMass]}
          y={[-1, 1]}
          xTicks={shift > 0 ? [1] : [1, 10, 100, 1000]}
          yTicks={[]}
          height={30}
          logX
        >
          <Solution>
            <Bars
              points={[[raw, 0]]}
              baseline={1}
              color="loss"
              opacity={0.2}
              thickness={1.2}
              horizontal
            />
          </Solution>
          <Bars points={[[mass, 0]]} baseline={LEAST_MASS} thickness={1.2} horizontal />
          <Rule x={1} color="best" width={2} />
          <Label
            at={[raw, 0]}
            text={normalize ? t("dividedBy", { mass: raw }) : format(raw)}
            side="right"
            color={normalize ? "loss" : "model"}
          />
        </Chart>
        <Text name={normalize ? `${family}Rule` : "rawRule"} />
        <Controls>
          {control("family")}
          {control("eta", {
            shown: given(eta),
            marks: [
              own?.hasBest
                ? { at: own.best, label: t("bestFit") }
                : { at: -shift, label: t("noTilt") },
            ].filter(({ at }) => at === clamp(at, TILTS)),
          })}
          {control("normalize")}
        </Controls>
        {points.isOwn && <p class="notice">{t(own ? "own" : "unsuited")}</p>}
      </>
    );
  },

  quantities: ({ state, result: { eta, cumulants, raw, mass }, t }) => ({
    family: given(t(`family.${state.family}`)),
    eta: given(eta),
    a: cumulants.logPartition,
    mean: cumulants.mean,
    raw,
    mass,
  }),

  scenes: {
    base: { eta: 0, normalize: false },
    tilted: { normalize: false },
    negative: { eta: -1 },
    coin: { family: "binomial" },
    bell: { family: "gaussian", eta: 2 },
    counts: { eta: 2 },
  },

  checks,
  questions: [
    {
      setup: { eta: 0 },
      change: { eta: Math.LN2 },
      answer: "c",
      derive(
        _,
        {
          result: {
            heights: { densities },
          },
        },
      ) {
        const ratio = densities[3] / densities[1];
        return { a: near(ratio, 1 / 6), b: near(ratio, 1 / 3), c: near(ratio, 2 / 3) };
      },
    },
  ],
  points: ({ points }) => points,
  suitPoints: ({ state }, engine) => bestFamily(engine, state.edits),
  thumbnail: { charts: [1, 2] },
  excerpts: ["families"],
  table: ({ at, heights: { base, tilted, densities } }) => ({
    columns: { y: at, base, tilted, probability: densities },
  }),
});

import {
  Controls,
  choice,
  defineLesson,
  given,
  near,
  Solution,
  slider,
  Text,
  toggle,
} from "../../../kit/index.ts";
import { Bars, Chart, format, Label, Panels, type Range, Rule, zip } from "../../../marks/index.ts";
import { type BasicFamily, FAMILIES, Mass, OUTCOMES } from "../../shared/outcomes.tsx";
import { checks } from "./checks.ts";
import { HEIGHT, Lever } from "./lever.tsx";
import { masses } from "./tilting.ts";

/** The top of the axis, with and without the division by e^a. */
const TOPS: Record<BasicFamily, { divided: number; raw: number }> = {
  gaussian: { divided: 0.5, raw: 3.2 },
  binomial: { divided: 1.15, raw: 8 },
  poisson: { divided: 1.1, raw: 8 },
};

const MASSES: Range = [0.4, 20_000];

export default defineLesson({
  state: {
    family: choice(FAMILIES, "poisson"),
    eta: slider(1.2, [-2, 2], { step: 0.01 }),
    normalize: toggle(true),
  },

  compute({ family, eta, normalize }, engine) {
    const { at } = OUTCOMES[family];
    const { raw, divided } = masses(engine, family, eta);
    return {
      at,
      heights: engine.tilt(family, eta, at),
      cumulants: engine.cumulants(family, eta),
      raw,
      mass: normalize ? divided : raw,
    };
  },

  view({ state, result: { at, heights, raw, mass }, set, t, control }) {
    const { family, normalize } = state;
    const { axis, ticks } = OUTCOMES[family];
    const shown = normalize ? heights.densities : heights.tilted;
    const peak = shown.indexOf(Math.max(...shown));
    const isUnderBase = at[peak] === 0;
    const vacated = state.eta < 0 ? "right" : "left";
    return (
      <>
        <Panels>
          <Lever {...state} heights={heights} onMove={(eta) => set({ eta })} />
          <Chart
            title={t(normalize ? "distribution" : "undivided")}
            x={axis}
            y={[0, TOPS[family][normalize ? "divided" : "raw"]]}
            xTicks={ticks}
            xLabel="y"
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
            <Label
              at={[0, Math.max(...heights.base)]}
              text={t("base")}
              side={family === "gaussian" ? vacated : "above"}
              color="muted"
            />
            <Label
              at={[at[peak], shown[peak]]}
              text={normalize ? "p(y)" : t("tilted")}
              side={isUnderBase ? "right" : "above"}
              gap={isUnderBase ? 56 : 7}
              color="model"
            />
          </Chart>
        </Panels>
        <Chart
          title={t("mass")}
          x={MASSES}
          y={[-1, 1]}
          xTicks={[1, 10, 100, 1000]}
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
          <Bars points={[[mass, 0]]} baseline={MASSES[0]} thickness={1.2} horizontal />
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
          {control("eta", { marks: [{ at: 0, label: t("noTilt") }] })}
          {control("normalize")}
        </Controls>
      </>
    );
  },

  quantities: ({ state, result: { cumulants, raw, mass }, t }) => ({
    family: given(t(`family.${state.family}`)),
    eta: given(state.eta),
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
  thumbnail: { charts: [1, 2] },
  excerpts: ["families"],
  table: ({ at, heights: { base, tilted, densities } }) => ({
    columns: { y: at, base, tilted, probability: densities },
  }),
});

import { Controls, defineLesson, seed, slider, toggle, Yours } from "../../../kit/index.ts";
import {
  Curve,
  format,
  Handle,
  Panels,
  type Point,
  Points,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { curvesOf, population, scalesAt } from "./population.ts";
import { ScalePanel } from "./scale-panel.tsx";

/** The steepness knob rides on the curve where the log-odds take this value. */
const KNOB_SCORE = -1.5;

export default defineLesson({
  state: {
    midpoint: slider(3, [0.5, 5.5]),
    slope: slider(1.5, [0.3, 5], { step: 0.005 }),
    cursor: slider(3.5, [0, 4]),
    rare: toggle(),
    seed: seed(4),
  },

  compute({ midpoint, slope, cursor, rare, seed }, engine) {
    const coefficients = [-slope * midpoint, slope];
    const step = scalesAt(engine, coefficients, [cursor, cursor + 1]);
    return {
      ...population(engine, seed, rare),
      step,
      gain: step.probability[1] - step.probability[0],
      ratio: step.odds[1] / step.odds[0],
      curves: curvesOf(engine, coefficients),
      knobHeight: engine.respond("logit", [KNOB_SCORE]).means[0],
    };
  },

  view({ state: { midpoint, slope, cursor }, result, set, t, control }) {
    const { data, bells, truth, trueCurves, curves, step } = result;
    const shared = { cursor, onCursor: (cursor: number) => set({ cursor }) };
    const knob: Point = [midpoint + KNOB_SCORE / slope, result.knobHeight];
    const cases = (
      <g>
        <Curve points={bells[0]} baseline={0} color="neg" fill={0.13} width={0} />
        <Curve points={bells[1]} baseline={1} color="pos" fill={0.13} width={0} />
        <Points
          points={zip(data.columns.x, data.columns.y)}
          labels={data.columns.y}
          opacity={0.7}
        />
      </g>
    );
    return (
      <>
        <Panels least={250}>
          <ScalePanel
            {...shared}
            title={t("probability")}
            yLabel={t("p")}
            y={[-0.16, 1.06]}
            curve={curves.probability}
            truth={trueCurves.probability}
            values={step.probability}
            effect={`+${format(result.gain, 2)}`}
            behind={cases}
          >
            <Yours of="sigmoid" />
            <Handle
              at={knob}
              axis="x"
              name={t("slope")}
              label={t("steepness")}
              side="left"
              onMove={([x]) => set({ slope: -KNOB_SCORE / Math.max(midpoint - x, 0.01) })}
            />
            <Handle
              at={[midpoint, 0.5]}
              axis="x"
              name={t("midpoint")}
              label={t("midpoint")}
              side="left"
              onMove={([midpoint]) => set({ midpoint })}
            />
          </ScalePanel>
          <ScalePanel
            {...shared}
            title={t("odds")}
            yLabel="p / (1 − p)"
            y={[-1.6, 12]}
            curve={curves.odds}
            truth={trueCurves.odds}
            values={step.odds}
            effect={`×${format(result.ratio)}`}
            behind={<Rule y={1} label={t("even")} labelAt={0.1} />}
          />
          <ScalePanel
            {...shared}
            title={t("logOdds")}
            yLabel="log(p / (1 − p))"
            y={[-7, 7]}
            curve={curves.logOdds}
            truth={trueCurves.logOdds}
            truthLabel={t("truth")}
            values={step.logOdds}
            effect={`+${format(slope)}`}
            behind={<Rule y={0} label={t("even")} labelAt={0.1} />}
          />
        </Panels>
        <Controls>
          {control("slope", {
            marks: [
              { at: 1, label: "1" },
              { at: truth[1], label: t("truth") },
            ],
          })}
          {control("rare")}
        </Controls>
      </>
    );
  },

  quantities: ({ state: { cursor, slope }, result: { step, ratio } }) => ({
    slope,
    ratio,
    from: cursor,
    to: cursor + 1,
    p: step.probability[0],
    nextP: step.probability[1],
    odds: step.odds[0],
    nextOdds: step.odds[1],
  }),

  checks,
  questions: [{ setup: { slope: 3.125 }, change: { rare: true }, answer: "a" }],
  excerpts: ["logistic-loss", "gda"],
  table: ({ data }) => data,
});

import {
  Controls,
  choice,
  defineLesson,
  Given,
  given,
  harmless,
  Readouts,
  seed,
  slider,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { SineTruth, sineAt } from "../../shared/sine-truth.tsx";
import { checks } from "./checks.ts";
import { ErrorAlong, ErrorByDegree, Sheaf } from "./panels.tsx";
import { ladder, refitted, SETTINGS, splitAt, TOP_DEGREE, XS } from "./split.ts";

/** The place in `XS` where the average fit is named: above the trough. */
const LABELLED = 45;

export default defineLesson({
  state: {
    degree: slider(1, [0, TOP_DEGREE], { step: 1 }),
    probe: slider(0.25, [0, 1]),
    noise: choice(["quiet", "usual", "loud"], "usual"),
    seed: seed(),
  },

  compute({ degree, probe, noise: level, seed }, engine) {
    const setting = SETTINGS[level];
    const { noise } = setting;
    const here = splitAt(engine, degree, noise, [probe]);
    return {
      ...refitted(engine, degree, noise, seed),
      ...ladder(engine, noise),
      setting,
      here: {
        mean: here.means[0],
        variance: here.variance,
        bias: here.biasSquared as number,
        total: here.expectedError as number,
      },
    };
  },

  view({ state: { degree, probe }, result, set, t, control }) {
    const { sample, fitted, sheaf, along, setting, here, rungs, best } = result;
    const onProbe = ([probe]: Point): void => set({ probe });
    const centre: Point = [probe, here.mean];
    const spread = Math.sqrt(here.variance);
    return (
      <>
        <Chart
          title={t("sheaf")}
          x={[-0.02, 1.02]}
          y={setting.heights}
          xLabel="x"
          yLabel="y"
          height={270}
          onPress={onProbe}
        >
          <Sheaf curves={sheaf} />
          <Given>
            <Points points={zip(sample.columns.x, sample.columns.y)} radius={3.5} />
          </Given>
          <SineTruth label={t("truth")} labelAt={0.72} side="below" />
          <Curve points={zip(XS, fitted)} width={1.5} />
          <Curve points={zip(XS, along.means)} color="rival" width={2.5} />
          <Label
            at={[XS[LABELLED], along.means[LABELLED]]}
            text={t("average")}
            gap={30}
            color="rival"
          />
          <Rule x={probe} />
          <Segments from={[centre]} to={[[probe, sineAt(probe)]]} color="rival" width={4} />
          <Segments
            from={[[probe, here.mean - spread]]}
            to={[[probe, here.mean + spread]]}
            color="model"
            width={6}
          />
          <Handle
            at={[probe, 0.85 * setting.heights[0]]}
            axis="x"
            color="loss"
            name={t("probe")}
            label={t("probe")}
            side={probe < 0.5 ? "right" : "left"}
            onMove={onProbe}
          />
        </Chart>
        <Panels>
          <ErrorAlong {...{ setting, along, probe, onProbe }} total={here.total} />
          <ErrorByDegree
            {...{ setting, rungs, best, degree }}
            onDegree={(degree) => set({ degree })}
          />
        </Panels>
        <Controls>
          {control("noise")}
          <Readouts
            items={[
              { quantity: "biasHere", color: "rival" },
              { quantity: "varianceHere", color: "model" },
              { quantity: "errorHere", color: "loss" },
            ]}
          />
        </Controls>
      </>
    );
  },

  quantities: ({ state: { degree, probe }, result: { setting, here, rungs, best } }) => ({
    degree: given(degree),
    probe: given(probe),
    floor: given(setting.noise ** 2),
    // On the sine's zeros the bias is only rounding.
    biasHere: harmless(here.bias < 1e-20 ? 0 : here.bias),
    varianceHere: harmless(here.variance),
    errorHere: harmless(here.total),
    bias: harmless(rungs[degree].bias),
    variance: harmless(rungs[degree].variance),
    error: harmless(rungs[degree].total),
    best,
    least: rungs[best].total,
  }),

  scenes: {
    crossing: { probe: 0.5 },
    constant: { degree: 0 },
    flexible: { degree: TOP_DEGREE },
    edge: { degree: TOP_DEGREE, probe: 0 },
    best: ({ best }) => ({ degree: best }),
  },

  checks,
  questions: [
    {
      setup: "best",
      change: [{ noise: "loud" }, "best"],
      answer: "c",
      derive: ({ result: before }, { result: after }) => ({
        a: after.best === before.best,
        b: after.best > before.best,
        c: after.best === 1,
      }),
    },
  ],
  thumbnail: { scene: { degree: 7 } },
  excerpts: ["bias-variance", "refit"],
  table: ({ sample }) => sample,
});

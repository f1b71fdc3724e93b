import {
  Controls,
  choice,
  defineLesson,
  edits,
  Given,
  given,
  harmless,
  Readouts,
  seed,
  slider,
  Text,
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
import { PointEditor } from "../../shared/point-editor.tsx";
import { Sheaf } from "../../shared/sheaf.tsx";
import { checks } from "./checks.ts";
import { ErrorAlong, ErrorByDegree } from "./panels.tsx";
import { refitted, splitAt, TOP_DEGREE, worldOf, XS } from "./split.ts";

/** The place in `XS` where the average fit is named: above the trough. */
const LABELLED = 45;

export default defineLesson({
  state: {
    degree: slider(1, [0, TOP_DEGREE], { step: 1 }),
    probe: slider(0.25, [0, 1]),
    noise: choice(["quiet", "usual", "loud"], "usual"),
    edits: edits(),
    seed: seed(),
  },

  compute({ degree: wanted, probe, noise, edits, seed }, engine) {
    const setup = { noise, edits, seed };
    const world = worldOf(engine, setup);
    const degree = Math.min(wanted, world.rungs.length - 1);
    const here = splitAt(engine, world, degree, [probe]);
    return {
      ...refitted(engine, setup, degree),
      ...world,
      degree,
      here: {
        mean: here.means[0],
        truth: here.means[0] - here.biases[0],
        variance: here.variance,
        bias: here.biasSquared as number,
        total: here.expectedError as number,
      },
    };
  },

  view({ state: { probe }, result, set, t, control }) {
    const { data, truth, curve, degree, fitted, sheaf, along, setting, here } = result;
    const [bottom, top] = setting.heights;
    const onProbe = ([probe]: Point): void => set({ probe });
    const centre: Point = [probe, here.mean];
    const spread = Math.sqrt(here.variance);
    return (
      <>
        <Chart
          title={t("sheaf")}
          x={[-0.02, 1.02]}
          y={setting.heights}
          {...data.ticks}
          xLabel="x"
          yLabel="y"
          height={270}
        >
          <Sheaf curves={sheaf} opacity={0.25} />
          <Given>
            <Points points={data.points} radius={3.5} />
          </Given>
          <Curve
            points={curve}
            color="best"
            width={1.5}
            label={t(data.isOwn ? "standIn" : "truth")}
            labelAt={data.isOwn ? 0.5 : 0.3}
            dashed
          />
          <Curve points={zip(XS, fitted)} width={1.5} />
          <Curve points={zip(XS, along.means)} color="rival" width={2.5} />
          <Label
            at={[XS[LABELLED], along.means[LABELLED]]}
            text={t("average")}
            gap={30}
            color="rival"
          />
          <Rule x={probe} />
          <Segments from={[centre]} to={[[probe, here.truth]]} color="rival" width={4} />
          <Segments
            from={[[probe, here.mean - spread]]}
            to={[[probe, here.mean + spread]]}
            color="model"
            width={6}
          />
          <PointEditor data={data} onEdit={(edits) => set({ edits })} />
          <Handle
            at={[probe, bottom + 0.075 * (top - bottom)]}
            axis="x"
            color="loss"
            name={t("probe")}
            label={t("probe")}
            side={probe < 0.5 ? "right" : "left"}
            onMove={onProbe}
          />
        </Chart>
        <Panels>
          <ErrorAlong world={result} {...{ along, probe, onProbe }} total={here.total} />
          <ErrorByDegree world={result} degree={degree} onDegree={(degree) => set({ degree })} />
        </Panels>
        {data.isOwn && <Text name="own" values={{ standIn: truth.degree, spread: truth.noise }} />}
        <Controls>
          {!data.isOwn && control("noise")}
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

  quantities: ({ state: { probe }, result: { data, degree, setting, here, rungs, best } }) => ({
    degree: given(degree),
    probe: given(data.restored([probe, 0])[0]),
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
  sceneCharts: { best: 3 },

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
  points: ({ data }) => data.original,
  thumbnail: { scene: { degree: 7 } },
  excerpts: ["bias-variance", "refit"],
  table: ({ data }) => data.original.table,
});

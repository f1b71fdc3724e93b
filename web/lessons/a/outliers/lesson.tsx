import {
  Controls,
  choice,
  DataPoints,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  near,
  Readouts,
  seed,
  slider,
  vector,
  Yours,
} from "../../../kit/index.ts";
import {
  along,
  Chart,
  Curve,
  Label,
  Line,
  Panels,
  type Point,
  Points,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { carried } from "../../shared/stretched.ts";
import { checks } from "./checks.ts";
import {
  CLUSTER,
  clusterIn,
  fitUnder,
  keptIn,
  NOISES,
  priceOfTilt,
  pullCurve,
  pulls,
  RESIDUALS,
  ROBUST,
  residualsInSigmas,
  spoiltLine,
} from "./contest.ts";
import { Outliers } from "./outliers.tsx";

const HEIGHT = 340;

export default defineLesson({
  state: {
    cluster: vector(CLUSTER, [-1e12, 1e12]),
    count: slider(5, [0, 25], { step: 1 }),
    rival: choice(ROBUST),
    edits: edits(),
    seed: seed(),
  },

  compute({ cluster, count, rival, edits, seed }, engine) {
    const spoilt = spoiltLine(engine, seed, edits, count, cluster);
    const fits = NOISES.map((noise) => fitUnder(engine, noise, spoilt));
    const entries = NOISES.map((noise, k) => ({
      noise,
      line: fits[k].coefficients,
      curve: pullCurve(engine, noise),
    }));
    const [plain, robust] = [entries[0], entries[NOISES.indexOf(rival)]].map((entry) => ({
      ...entry,
      dots: pulls(engine, entry.noise, residualsInSigmas(engine, spoilt, entry.line)),
    }));
    return {
      ...spoilt,
      fits,
      entries,
      plain,
      robust,
      tilt: priceOfTilt(engine, spoilt, plain.line),
    };
  },

  view({ state, result: { data, plane, table, fits, entries, plain, robust }, set, t, control }) {
    const { truth } = data;
    const goodCount = data.points.length;
    const points = zip(table.columns.x, table.columns.y);
    const others = entries.filter(({ noise }) => noise !== plain.noise && noise !== robust.noise);
    const rivalName = t(`rival.${state.rival}`);
    const onLine = ([intercept, slope]: number[], share: number): Point => {
      const x = carried(share, [0, 1], plane.x);
      return [x, intercept + slope * x];
    };
    return (
      <>
        <Panels>
          <Chart
            title={t("lines")}
            {...plane}
            onPress={(point) => set({ edits: data.added(point) })}
            xLabel="x"
            yLabel="y"
            height={HEIGHT}
          >
            <DataPoints
              data={data}
              onEdit={(edits) => set({ edits })}
              radius={2.5}
              opacity={0.6}
              removable
            />
            <Yours of="huber-weight" />
            {truth && <Line coefficients={truth} color="best" width={1.5} dashed />}
            {others.map(({ noise, line }) => (
              <Line key={noise} coefficients={line} color="rival" width={1} opacity={0.35} />
            ))}
            <Line coefficients={robust.line} color="rival" width={2.5} />
            <Line coefficients={plain.line} width={2.5} />
            {truth && <Label at={onLine(truth, 0.45)} text={t("truth")} gap={20} color="best" />}
            <Label at={onLine(robust.line, 0.98)} text={rivalName} gap={20} color="rival" />
            <Label
              at={onLine(plain.line, 0.6)}
              text={t("squares")}
              side="below"
              gap={18}
              color="model"
            />
            <Outliers
              points={points.slice(goodCount)}
              onShift={(by) => set({ cluster: keptIn(plane, along(state.cluster, by)) })}
            />
          </Chart>
          <Chart
            title={t("pulls")}
            x={RESIDUALS}
            y={[-21, 7]}
            xLabel={t("residual")}
            yLabel={t("pull")}
            height={HEIGHT}
          >
            <Rule y={0} />
            {others.map(({ noise, curve }) => (
              <Curve key={noise} points={curve} color="rival" width={1} opacity={0.35} />
            ))}
            <Curve points={plain.curve} />
            <Curve points={robust.curve} color="rival" />
            <Points points={plain.dots.slice(0, goodCount)} color="model" radius={2.5} />
            <Points points={robust.dots.slice(0, goodCount)} color="rival" radius={2.5} />
            {[plain, robust].map(({ noise, dots }) => (
              <Points key={noise} points={dots.slice(goodCount)} color="loss" radius={3.5} />
            ))}
            <Label at={[-8, -9]} text={t("squares")} side="right" color="model" />
            <Label at={[-12, 0]} text={rivalName} color="rival" />
          </Chart>
        </Panels>
        <Controls>
          {control("rival")}
          {control("count")}
          <Readouts
            items={[
              { quantity: "slope", color: "model" },
              { quantity: "robustSlope", color: "rival" },
              ...(truth ? [{ quantity: "trueSlope", color: "best" as const }] : []),
            ]}
          />
        </Controls>
        <Notes of={fits} />
      </>
    );
  },

  quantities: ({ state, result: { data, plain, robust, tilt } }) => ({
    count: given(state.count),
    slope: harmless(plain.line[1]),
    robustSlope: harmless(robust.line[1]),
    trueSlope: data.truth?.[1] ?? null,
    ...tilt,
  }),

  scenes: {
    clean: { count: 0 },
    lone: { count: 1, cluster: [1.03, -7.5] },
    huber: { rival: "huber" },
    student: { rival: "student" },
    crowd: { count: 20 },
  },
  sceneCharts: { huber: 2, student: 2 },

  checks,
  questions: [
    {
      setup: { cluster: [0.95, 0] },
      change: { cluster: [0.95, -7.5] },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const [was, is] = [before, after].map(({ robust, line }) =>
          Math.abs(robust.line[1] - line[1]),
        );
        return {
          a: is > 2 * was,
          b: is < was - 1e-6,
          c: near(after.robust.line, before.robust.line),
        };
      },
    },
  ],
  points: ({ data }) => data,
  suitPoints: ({ result }) => ({ count: 0, cluster: clusterIn(result.plane) }),
  excerpts: ["robust-losses", "noise-models"],
  table: ({ table }) => table,
});

import {
  Controls,
  choice,
  defineLesson,
  Notes,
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
import { checks } from "./checks.ts";
import {
  CLUSTER,
  fitUnder,
  GOOD_POINTS,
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
    cluster: vector(CLUSTER, [0.05, 1.03], [-7.5, 6.5]),
    count: slider(5, [0, 25], { step: 1 }),
    rival: choice(ROBUST),
    seed: seed(),
  },

  compute({ cluster, count, rival, seed }, engine) {
    const { table, truth } = spoiltLine(engine, seed, count, cluster);
    const fits = NOISES.map((noise) => fitUnder(engine, noise, table));
    const entries = NOISES.map((noise, k) => ({
      noise,
      line: fits[k].coefficients,
      curve: pullCurve(engine, noise),
    }));
    const [plain, robust] = [entries[0], entries[NOISES.indexOf(rival)]].map((entry) => ({
      ...entry,
      dots: pulls(engine, entry.noise, residualsInSigmas(engine, table, entry.line)),
    }));
    return {
      table,
      truth,
      fits,
      entries,
      plain,
      robust,
      tilt: priceOfTilt(engine, table, truth, plain.line),
    };
  },

  view({ state, result: { table, truth, fits, entries, plain, robust }, set, t, control }) {
    const points = zip(table.columns.x, table.columns.y);
    const others = entries.filter(({ noise }) => noise !== plain.noise && noise !== robust.noise);
    const rivalName = t(`rival.${state.rival}`);
    const onLine = ([intercept, slope]: number[], x: number): Point => [x, intercept + slope * x];
    return (
      <>
        <Panels>
          <Chart
            title={t("lines")}
            x={[0, 1.1]}
            y={[-8.5, 7.5]}
            xLabel="x"
            yLabel="y"
            height={HEIGHT}
          >
            <Points points={points.slice(0, GOOD_POINTS)} radius={2.5} opacity={0.6} />
            <Yours of="huber-weight" />
            <Line coefficients={truth} color="best" width={1.5} dashed />
            {others.map(({ noise, line }) => (
              <Line key={noise} coefficients={line} color="rival" width={1} opacity={0.35} />
            ))}
            <Line coefficients={robust.line} color="rival" width={2.5} />
            <Line coefficients={plain.line} width={2.5} />
            <Label at={onLine(truth, 0.5)} text={t("truth")} gap={20} color="best" />
            <Label at={onLine(robust.line, 1.08)} text={rivalName} gap={16} color="rival" />
            <Label at={onLine(plain.line, 0.8)} text={t("squares")} side="below" color="model" />
            <Outliers
              points={points.slice(GOOD_POINTS)}
              onShift={(by) => set({ cluster: along(state.cluster, by) })}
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
            <Points points={plain.dots.slice(0, GOOD_POINTS)} color="model" radius={2.5} />
            <Points points={robust.dots.slice(0, GOOD_POINTS)} color="rival" radius={2.5} />
            {[plain, robust].map(({ noise, dots }) => (
              <Points key={noise} points={dots.slice(GOOD_POINTS)} color="loss" radius={3.5} />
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
              { label: t("plainSlope"), value: plain.line[1], color: "model" },
              { label: t("robustSlope"), value: robust.line[1], color: "rival" },
              { label: t("trueSlope"), value: truth[1], color: "best" },
            ]}
          />
        </Controls>
        <Notes of={fits} />
      </>
    );
  },

  quantities: ({ state, result: { plain, robust, tilt } }) => ({
    count: state.count,
    slope: plain.line[1],
    robustSlope: robust.line[1],
    ...tilt,
  }),

  checks,
  questions: [{ setup: { cluster: [0.95, 0] }, change: { cluster: [0.95, -7.5] }, answer: "c" }],
  excerpts: ["robust-losses", "noise-models"],
  table: ({ table }) => table,
});

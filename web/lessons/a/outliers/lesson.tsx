import {
  Controls,
  choice,
  defineLesson,
  Ledger,
  Notes,
  seed,
  slider,
  vector,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  Handle,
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
  extraCost,
  fitUnder,
  GOOD_POINTS,
  NOISES,
  pullCurve,
  pulls,
  RESIDUALS,
  ROBUST,
  residualsInSigmas,
  spoiltLine,
} from "./contest.ts";

const HEIGHT = 300;
/** The knob stands beside the outliers, so that it hides none of them. */
const KNOB_OFFSET = 0.11;

export default defineLesson({
  state: {
    cluster: vector(CLUSTER, [KNOB_OFFSET, 1.03], [-7.5, 6.5]),
    count: slider(5, [0, 25], { step: 1 }),
    rival: choice(ROBUST),
    seed: seed(),
  },

  compute({ cluster, count, rival, seed }, engine) {
    const { table, truth } = spoiltLine(engine, seed, count, cluster);
    const fits = NOISES.map((noise) => fitUnder(engine, noise, table));
    const [level, tilted] = [truth, fits[0].coefficients].map((line) => {
      const residuals = residualsInSigmas(engine, table, line);
      return { good: residuals.slice(0, GOOD_POINTS), bad: residuals.slice(GOOD_POINTS) };
    });
    const entries = NOISES.map((noise, k) => ({
      noise,
      line: fits[k].coefficients,
      curve: pullCurve(engine, noise),
      dots: pulls(engine, noise, residualsInSigmas(engine, table, fits[k].coefficients)),
      oneMiss: extraCost(engine, noise, [0], [20]),
      paid: extraCost(engine, noise, level.good, tilted.good),
      saved: extraCost(engine, noise, tilted.bad, level.bad),
    }));
    return {
      table,
      truth,
      fits,
      entries,
      plain: entries[0],
      robust: entries[NOISES.indexOf(rival)],
    };
  },

  view({ state, result: { table, truth, fits, entries, plain, robust }, set, t, control }) {
    const points = zip(table.columns.x, table.columns.y);
    const others = entries.filter((entry) => entry !== plain && entry !== robust);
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
            <Line coefficients={truth} color="best" width={1.5} dashed />
            {others.map(({ noise, line }) => (
              <Line key={noise} coefficients={line} color="rival" width={1} opacity={0.35} />
            ))}
            <Line coefficients={robust.line} color="rival" width={2.5} />
            <Line coefficients={plain.line} width={2.5} />
            <Label at={onLine(truth, 0.5)} text={t("truth")} gap={20} color="best" />
            <Label at={onLine(robust.line, 1.08)} text={rivalName} gap={16} color="rival" />
            <Label at={onLine(plain.line, 0.8)} text={t("squares")} side="below" color="model" />
            {state.count > 0 && (
              <Handle
                at={[state.cluster[0] - KNOB_OFFSET, state.cluster[1]]}
                name={t("count")}
                label={t("count")}
                side="left"
                color="loss"
                onMove={([x, y]) => set({ cluster: [x + KNOB_OFFSET, y] })}
              />
            )}
            <Points points={points.slice(GOOD_POINTS)} color="loss" radius={3.5} />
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
        <Panels shares={[3, 2]}>
          <Ledger
            head={[t("noise"), t("slope"), t("oneMiss"), t("paid"), t("saved")]}
            rows={entries.map(({ noise, line, oneMiss, paid, saved }) => [
              t(`rival.${noise}`),
              ...[line[1], oneMiss, paid, saved],
            ])}
          />
          <Controls>
            {control("rival")}
            {control("count")}
          </Controls>
        </Panels>
        <Notes of={fits} />
      </>
    );
  },

  numbers: ({ state, result: { entries, plain, robust } }) => ({
    count: state.count,
    slope: plain.line[1],
    robustSlope: robust.line[1],
    paid: plain.paid,
    saved: plain.saved,
    laplacePaid: entries[1].paid,
    laplaceSaved: entries[1].saved,
    studentMiss: entries[3].oneMiss,
  }),

  checks,
  questions: [{ setup: { cluster: [0.95, 0] }, change: { cluster: [0.95, -7.5] }, answer: "c" }],
  excerpts: ["robust-losses", "noise-models"],
  table: ({ table }) => table,
});

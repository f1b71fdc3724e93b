import {
  Action,
  atStep,
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  seed,
  slider,
  steps,
  Text,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { CloudPanel, FIRST_STEPS, LAST_STEPS, LossPanel, SchedulePanel } from "./panels.tsx";
import { EPOCHS, houses, optionsOf, ownRun, PRESETS, presetRuns, type Schedule } from "./runs.ts";

export default defineLesson({
  state: {
    first: slider(PRESETS.large.first, FIRST_STEPS, { log: true }),
    last: slider(PRESETS.large.last, LAST_STEPS, { log: true }),
    epoch: steps(),
    edits: edits(),
    seed: seed(),
  },

  compute({ first, last, epoch, edits, seed }, engine) {
    const schedule = { first, last: Math.min(first, last) };
    const data = houses(engine, seed, edits);
    const run = ownRun(engine, schedule, seed, edits);
    const now = atStep(run.epochEnds, epoch);
    const oneMore = { start: now.coefficients, firstStep: now.step, maxIterations: 1 };
    const { trace } = engine.minimize(data.problem, {
      ...optionsOf(schedule, seed, data.count),
      ...oneMore,
    });
    const next = atStep(trace, 1);
    const [row = 0] = next.batch;
    return {
      ...{ schedule, data, run },
      presets: presetRuns(engine, seed, edits),
      /** The explanation is about these, whatever the figure shows. */
      simulated: { ...houses(engine, seed, {}), ...presetRuns(engine, seed, {}) },
      epoch: Math.min(epoch, run.gaps.length - 1),
      next: {
        row,
        stepSize: next.stepSize,
        error: -engine.evaluate(data.problem, now.coefficients).slopes[row],
        input: [1, ...data.data.features.map((name) => data.data.columns[name][row])],
      },
    };
  },

  view({ result: { schedule, data, run, presets, epoch }, set, t, control }) {
    const isChosen = ({ first, last }: Schedule): boolean =>
      first === schedule.first && last === schedule.last;
    const other = isChosen(PRESETS.small) ? "large" : "small";
    const rival = { name: other, run: presets[other] };
    return (
      <>
        <Panels shares={[5, 4]}>
          <div>
            <LossPanel {...{ run, rival, data, epoch }} />
            <SchedulePanel {...{ schedule, run, epoch }} onChange={set} />
          </div>
          <CloudPanel {...{ data, run, epoch }} />
        </Panels>
        <Text name={run.hasDiverged ? "diverged" : "rule"} />
        <Controls>
          <div class="actions">
            {Object.entries(PRESETS).map(([name, preset]) => (
              <Action
                key={name}
                label={t(name)}
                pressed={isChosen(preset)}
                onPress={() => set(preset)}
              />
            ))}
          </div>
          {control("epoch", { last: EPOCHS, shown: given(`${epoch} / ${EPOCHS}`) })}
        </Controls>
      </>
    );
  },

  quantities: ({ result: { schedule, run, simulated, next } }) => ({
    first: given(schedule.first),
    last: given(schedule.last),
    floor: harmless(run.floor),
    house: given(next.row + 1),
    alpha: given(next.stepSize),
    error: harmless(next.error),
    input: given(next.input),
    // alpha sigma^2 tr(A) / 4, with sigma^2 = 2 J* and three columns of mean square 1
    predicted: 1.5 * PRESETS.large.first * simulated.best.value,
    large: simulated.large.floor,
    small: simulated.small.floor,
    decayed: simulated.decayed.floor,
    largeEarly: simulated.large.gaps[1][1],
    smallEarly: simulated.small.gaps[1][1],
    sampling: simulated.samplingError,
  }),

  scenes: {
    larger: { first: 0.1, last: 0.1 },
    small: PRESETS.small,
    smallEarly: { ...PRESETS.small, epoch: 1 },
    decayed: PRESETS.decayed,
  },
  sceneCharts: { larger: 3 },

  checks,
  questions: [
    {
      setup: "small",
      change: { last: PRESETS.small.first / 101 },
      answer: "a",
      derive({ result: before }, { result: after }) {
        const ratio = after.run.floor / before.run.floor;
        return { a: ratio > 300 && ratio < 3000, b: ratio >= 0.5 && ratio <= 2, c: ratio < 0.5 };
      },
    },
  ],
  points: ({ data }) => data.source,
  thumbnail: { charts: [1] },
  excerpts: ["stochastic-descent", "batch-gradient"],
  table: ({ data: { source, data } }) => (source.isOwn ? source.table : data),
});

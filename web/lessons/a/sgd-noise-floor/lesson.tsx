import {
  Action,
  atStep,
  Controls,
  defineLesson,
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
    seed: seed(),
  },

  compute({ first, last, epoch, seed }, engine) {
    const schedule = { first, last: Math.min(first, last) };
    const data = houses(engine, seed);
    const run = ownRun(engine, schedule, seed);
    const now = atStep(run.epochEnds, epoch);
    const oneMore = { start: now.coefficients, firstStep: now.step, maxIterations: 1 };
    const [, next] = engine.minimize(data.problem, {
      ...optionsOf(schedule, seed),
      ...oneMore,
    }).trace;
    const [row] = next.batch;
    return {
      ...{ schedule, data, run },
      presets: presetRuns(engine, seed),
      epoch: Math.min(epoch, EPOCHS),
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
            <SchedulePanel {...{ schedule, run, epoch }} onChange={set} />
            <LossPanel {...{ run, rival, epoch }} samplingError={data.samplingError} />
          </div>
          <CloudPanel {...{ data, run, epoch }} />
        </Panels>
        <Text name="rule" />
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
          {control("epoch", { last: EPOCHS })}
        </Controls>
      </>
    );
  },

  quantities: ({ result: { schedule, data, run, presets, next } }) => ({
    ...schedule,
    floor: run.floor,
    house: next.row + 1,
    alpha: next.stepSize,
    error: next.error,
    input: next.input,
    // alpha sigma^2 tr(A) / 4, with sigma^2 = 2 J* and three columns of mean square 1
    predicted: 1.5 * PRESETS.large.first * data.best.value,
    large: presets.large.floor,
    small: presets.small.floor,
    decayed: presets.decayed.floor,
    largeEarly: presets.large.gaps[1][1],
    smallEarly: presets.small.gaps[1][1],
    sampling: data.samplingError,
  }),

  checks,
  questions: [{ setup: PRESETS.small, change: { last: PRESETS.small.first / 101 }, answer: "a" }],
  thumbnail: { charts: [2] },
  excerpts: ["stochastic-descent", "batch-gradient"],
  table: ({ data }) => data.data,
});

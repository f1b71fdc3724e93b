import { type Engine, type MinimizeOptions, memo } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

export const EPOCHS = 100;
export const EXAMPLES = 200;
const UPDATES = EPOCHS * EXAMPLES;

/** The step size at the first update and at the end of the run. */
export interface Schedule {
  first: number;
  last: number;
}

export const PRESETS = {
  large: { first: 0.05, last: 0.05 },
  small: { first: 0.002, last: 0.002 },
  // 0.05 / (1 + t / 200) at t = 20,000
  decayed: { first: 0.05, last: 0.05 / 101 },
} satisfies Record<string, Schedule>;

export const houses = memo((engine: Engine, seed: number) => {
  const data = engine.standardize(engine.sample("house", { seed }));
  const problem = { ...data, loss: "squared" } as const;
  const best = engine.optimum(problem);
  const { hessian } = engine.evaluate(problem);
  const noise = engine.fit({ ...data, model: { kind: "ols" } }).residualSd ?? 0;
  return {
    data,
    problem,
    best,
    valley: slopesSpectrum(engine, hessian),
    /** The expected J - J* at the true weights: sigma^2 (d + 1) / 2n. */
    samplingError: (noise ** 2 * hessian.length) / (2 * EXAMPLES),
  };
});

/** first / (1 + t / decayTime) reaches `last` at the end. Without a decay time it is constant. */
export function optionsOf({ first, last }: Schedule, seed: number): MinimizeOptions {
  const decay = last < first ? { decayTime: UPDATES / (first / last - 1), decayPower: 1 } : {};
  return { method: "sgd", order: "replacement", seed, stepSize: first, ...decay };
}

/** A run, recorded `every` so many updates, with J - J* at the end of each epoch. */
function descend(engine: Engine, schedule: Schedule, seed: number, every: number) {
  const { problem, best } = houses(engine, seed);
  const options = { ...optionsOf(schedule, seed), maxIterations: UPDATES, trace: { every } };
  const { trace } = engine.minimize(problem, options);
  const epochEnds = trace.filter(({ step }) => step % EXAMPLES === 0);
  const gaps = epochEnds.map(({ value }, epoch): Point => [epoch, value - best.value]);
  const floor = engine.summarize(gaps.slice(-50).map(([, gap]) => gap)).mean;
  const stepSizes = epochEnds.map(
    ({ stepSize }, epoch): Point => [epoch, epoch === 0 ? schedule.first : stepSize],
  );
  return { trace, epochEnds, gaps, floor, stepSizes };
}

export type Descent = ReturnType<typeof descend>;

export const ownRun = memo((engine: Engine, schedule: Schedule, seed: number) =>
  descend(engine, schedule, seed, EXAMPLES / 4),
);

export const presetRuns = memo((engine: Engine, seed: number) => ({
  large: descend(engine, PRESETS.large, seed, EXAMPLES),
  small: descend(engine, PRESETS.small, seed, EXAMPLES),
  decayed: descend(engine, PRESETS.decayed, seed, EXAMPLES),
}));

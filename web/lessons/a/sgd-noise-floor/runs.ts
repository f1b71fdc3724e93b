import {
  type Edits,
  type Engine,
  type MinimizeOptions,
  memo,
  pointSet,
} from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { slopesSpectrum } from "../../shared/slopes-spectrum.ts";

export const EPOCHS = 100;
/** The deviation of the simulated noise, which the charts are laid out for. */
const USUAL_NOISE = 40;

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

export const houses = memo((engine: Engine, seed: number, edits: Edits) => {
  const source = pointSet(engine, "house", { seed }, edits);
  const count = source.points.length;
  const data = engine.standardize(source.table);
  const problem = { ...data, loss: "squared" } as const;
  const best = engine.optimum(problem);
  const { hessian, value } = engine.evaluate(problem);
  const noise = engine.fit({ ...data, model: { kind: "ols" } }).residualSd ?? 0;
  return {
    ...{ source, count, data, problem, best },
    /** How much larger than usual the errors in the weights are. */
    zoom: source.isOwn ? Math.max(noise, 1e-4 * Math.sqrt(value)) / USUAL_NOISE || 1 : 1,
    valley: slopesSpectrum(engine, hessian),
    /** The expected J - J* at the true weights: sigma^2 (d + 1) / 2n. */
    samplingError: (noise ** 2 * hessian.length) / (2 * count),
  };
});

/** first / (1 + t / decayTime) reaches `last` at the end. Without a decay time it is constant. */
export function optionsOf({ first, last }: Schedule, seed: number, count: number): MinimizeOptions {
  const decay =
    last < first ? { decayTime: (EPOCHS * count) / (first / last - 1), decayPower: 1 } : {};
  return { method: "sgd", order: "replacement", seed, stepSize: first, ...decay };
}

/** A run, with J - J* at the end of each epoch. Each record costs a pass over the data. */
function descend(
  engine: Engine,
  schedule: Schedule,
  seed: number,
  edits: Edits,
  recordsPerEpoch = 1,
) {
  const { problem, best, count } = houses(engine, seed, edits);
  const every = count % recordsPerEpoch === 0 ? count / recordsPerEpoch : count;
  const length = { maxIterations: EPOCHS * count, trace: { every } };
  const { trace, status } = engine.minimize(problem, {
    ...optionsOf(schedule, seed, count),
    ...length,
  });
  const epochEnds = trace.filter(({ step }) => step % count === 0);
  const gaps = epochEnds.map(({ value }, epoch): Point => [epoch, value - best.value]);
  const floor = engine.summarize(gaps.slice(-50).map(([, gap]) => gap)).mean;
  const stepSizes = epochEnds.map(
    ({ stepSize }, epoch): Point => [epoch, epoch === 0 ? schedule.first : stepSize],
  );
  return { hasDiverged: status === "diverged", trace, epochEnds, gaps, floor, stepSizes };
}

export type Descent = ReturnType<typeof descend>;

export const ownRun = memo((engine: Engine, schedule: Schedule, seed: number, edits: Edits) =>
  descend(engine, schedule, seed, edits, 2),
);

export const presetRuns = memo((engine: Engine, seed: number, edits: Edits) => ({
  large: descend(engine, PRESETS.large, seed, edits),
  small: descend(engine, PRESETS.small, seed, edits),
  decayed: descend(engine, PRESETS.decayed, seed, edits),
}));

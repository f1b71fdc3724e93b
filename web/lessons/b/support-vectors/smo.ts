import { type Engine, memo, type NumericDataset, type SvmStep } from "../../../kit/index.ts";
import { HARD_MARGIN, type LinearSvm } from "../../shared/widest-street.ts";

const MODEL = { ...HARD_MARGIN, tolerance: 1e-6, maxIterations: 20_000 };
const MOST_TRACED = 150;

/** A whole run of SMO. A very narrow street takes thousands of steps, so its trace is thinned. */
export const solve = memo((engine: Engine, table: NumericDataset): LinearSvm => {
  const { iterations } = engine.fit({ ...table, model: MODEL });
  const every = Math.max(Math.ceil(iterations / MOST_TRACED), 1);
  return engine.fit({ ...table, model: { ...MODEL, trace: { every } } }) as LinearSvm;
});

/** The solver after `step` steps. One that the trace skipped is reached by a shorter run. */
export function stateAt(
  engine: Engine,
  table: NumericDataset,
  fit: LinearSvm,
  step: number,
): SvmStep {
  // Without a hard margin the solver never starts, and the fit is its state at step 0.
  if (fit.trace.length === 0) return { ...fit, step: 0, pair: [], kktViolation: 0 };
  const kept = fit.trace.find((entry) => entry.step === step);
  if (kept) return kept;
  const model = { ...MODEL, maxIterations: step, trace: { every: step } };
  return engine.fit({ ...table, model }).trace.slice(-1)[0];
}

export interface PairMember {
  index: number;
  sign: number;
  /** s - f(x), before the step. */
  error: number;
  before: number;
  after: number;
}

/** The arithmetic of one step, read from the states on either side of it. */
export interface PairStep {
  members: PairMember[];
  /** e_i - e_j and |x_i - x_j|^2: the slope and the curvature of the dual along the step. */
  slope: number;
  curvature: number;
  taken: number;
  /** Whether a multiplier reached 0 before the top of the parabola. */
  isClipped: boolean;
}

export function pairStep({ columns }: NumericDataset, before: SvmStep, after: SvmStep): PairStep {
  const members = after.pair.map((index): PairMember => {
    const sign = columns.y[index] > 0 ? 1 : -1;
    const error = sign * (1 - before.margins[index]);
    return {
      index,
      sign,
      error: Math.abs(error) < 1e-12 ? 0 : error,
      before: before.multipliers[index],
      after: after.multipliers[index],
    };
  });
  const [i, j] = after.pair;
  return {
    members,
    slope: members[0].error - members[1].error,
    curvature: (columns.x1[i] - columns.x1[j]) ** 2 + (columns.x2[i] - columns.x2[j]) ** 2,
    taken: Math.abs(members[0].after - members[0].before),
    isClipped: members.some((member) => member.after === 0),
  };
}

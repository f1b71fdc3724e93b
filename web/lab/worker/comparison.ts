// Models side by side: every number comes from the rows that all of them can use, in shared folds.
import type { Engine, Status } from "../../api/index.ts";
import { attempt, type Problem, problemOf } from "../problem.ts";
import type { Comparison, Estimate, Standing } from "../results.ts";
import type { Candidate, Setup } from "../work.ts";
import { asClassical, type Fitted, fitPosed, inTableRows, isClassical } from "./fitting.ts";
import {
  decided,
  observed,
  type Predicted,
  predictedOf,
  predictOwn,
  verdictsOf,
} from "./outcomes.ts";
import { type Bench, pose, requestOf } from "./request.ts";
import { asPart, type Memory, type Steps } from "./steps.ts";
import { pick } from "./table.ts";
import { crossValidate, foldsOf, optionsIn, spaceOf, triedIn } from "./tuning.ts";

export interface Entrant {
  candidate: Candidate;
  fitted: Fitted;
}

/** The shared rows, and the fold in which each is held out, or -1. */
export interface Split {
  rows: number[];
  folds?: number[];
  /** The positions in `rows` of those that are ever held out. */
  tested: number[];
}

export interface HeldOut {
  predicted: Predicted;
  status: Status;
  deviance?: number;
  choices?: Standing["choices"];
}

export function splitOf(bench: Bench, setup: Setup, entrants: Entrant[]): Split {
  let { rows } = entrants[0].fitted;
  for (const { fitted } of entrants.slice(1)) {
    const usable = new Set(fitted.rows);
    rows = rows.filter((row) => usable.has(row));
  }
  if (setup.validation === "none" || rows.length < 3) return { rows, tested: [] };
  // A classifier's folds are stratified.
  const { fitted } = entrants.find(({ fitted }) => fitted.fit.classes) ?? entrants[0];
  const folds = foldsOf(setup, rows.length);
  const request = { ...requestOf(bench, { ...fitted, rows }), folds };
  const seeded = folds === "loo" ? request : { ...request, seed: setup.seed };
  const dealt = bench.engine.folds(seeded) as number[];
  const tested: number[] = [];
  for (let i = 0; i < dealt.length; i++) if (dealt[i] >= 0) tested.push(i);
  return { rows, folds: dealt, tested };
}

/** A tuned model is tuned afresh inside each fold, so its score is of rows that no search saw. */
export function* holdOut(
  bench: Bench,
  setup: Setup,
  { candidate, fitted }: Entrant,
  split: Split,
): Steps<HeldOut> {
  const posed = pose(bench, candidate, split.rows);
  const space = spaceOf(bench, posed, candidate);
  const rule =
    candidate.tuning?.rule === "one-se" ? ("withinOneError" as const) : ("best" as const);
  const search = space && { ...triedIn(space, posed), nested: rule, seed: setup.seed };
  const folds = setup.validation === "loo" ? "loo" : split.folds;
  const found = yield* crossValidate(bench, { ...requestOf(bench, posed), ...search, folds });
  const { predictions: values, scores, probabilities, status, measure, loss } = found;
  return {
    predicted: predictedOf({ values, scores: scores ?? [], probabilities }, fitted.fit.classes),
    status,
    choices: space && found.nested.map(({ chosen }) => optionsIn(chosen, space, posed)),
    deviance: measure === "deviance" && Number.isFinite(loss) ? Number(loss) : undefined,
  };
}

/** Each row's squared error, or 1 for a wrong class. */
function lossesOf(predicted: Predicted, actual: Float64Array, threshold?: number): Float64Array {
  const isMean = predicted.kind === "mean";
  const losses = decided(predicted, threshold).slice();
  for (let i = 0; i < losses.length; i++) {
    const miss = losses[i] - actual[i];
    losses[i] = isMean ? miss * miss : Number(miss !== 0);
  }
  return losses;
}

function meanOf(engine: Engine, values: Float64Array): Estimate | undefined {
  const { value: summary } = attempt(() => engine.summarize(values));
  if (!summary || !Number.isFinite(summary.mean)) return undefined;
  const standardError = summary.deviation / Math.sqrt(values.length - 1);
  return {
    value: summary.mean,
    standardError: Number.isFinite(standardError) ? standardError : null,
  };
}

interface Scored {
  standing: Standing;
  shared: Fitted;
  losses?: Float64Array;
}

function score(bench: Bench, entrant: Entrant, split: Split, heldOut?: HeldOut | Problem): Scored {
  const { engine } = bench;
  const { candidate, fitted } = entrant;
  const { rows } = split;
  const shared = rows.length === fitted.rows.length ? fitted : fitPosed(bench, { ...fitted, rows });
  const { fit, outline } = shared;
  const actual = observed(bench, shared);
  const own = attempt(() => predictOwn(bench, shared)).value;
  const isSound = own && fit.status !== "diverged";
  const standing: Standing = {
    status: fit.status,
    measure: fit.classes ? "error-rate" : "squared-error",
    response: outline.response.name,
    own:
      (isSound ? meanOf(engine, lossesOf(own, actual, candidate.threshold))?.value : null) ?? null,
    aic: isClassical(fit) ? (fit.aic ?? null) : null,
  };
  if (!heldOut || "code" in heldOut) return { shared, standing: { ...standing, problem: heldOut } };
  standing.heldOutStatus = heldOut.status;
  if (heldOut.status === "diverged") return { shared, standing };

  const values = pick(heldOut.predicted.values, split.tested) as Float64Array;
  const predicted = { ...heldOut.predicted, values };
  const tested = pick(actual, split.tested) as Float64Array;
  const losses = lossesOf(predicted, tested, candidate.threshold);
  standing.heldOut = meanOf(engine, losses);
  standing.choices = heldOut.choices;
  standing.deviance = heldOut.deviance;
  standing.verdicts = verdictsOf(engine, tested, predicted, fit.classes);
  return { shared, standing, losses: standing.heldOut && losses };
}

/** Two models meet the same hard rows, so the error of their difference is taken row by row. */
function gapOf(engine: Engine, { standing, losses }: Scored, all: Scored[]): Estimate | undefined {
  const isAlike = ({ standing: other, losses }: Scored): boolean =>
    losses !== undefined &&
    other.measure === standing.measure &&
    other.response === standing.response;
  const lossOf = (scored: Scored): number => scored.standing.heldOut?.value ?? Infinity;
  const [best] = all.filter(isAlike).sort((a, b) => lossOf(a) - lossOf(b));
  if (!losses || best.losses === losses) return undefined;
  return meanOf(
    engine,
    losses.map((loss, i) => loss - Number(best.losses?.[i])),
  );
}

/** Likelihoods of y and of log(y) cannot be compared, so only the first model's scale has AICs. */
function aicOf({ standing }: Scored, first: Scored): number | null {
  return standing.response === first.standing.response ? standing.aic : null;
}

/** The engine refuses a pair that is not nested. A model whose terms a search chose has no test. */
function testsOf(engine: Engine, fits: (Fitted | undefined)[]): Comparison["tests"] {
  const usable = [...fits.entries()].filter(([, it]) => it && isClassical(it.fit) && !it.search);
  return usable.flatMap(([smaller, a]) =>
    usable.flatMap(([larger, b]) => {
      if (!a || !b || Number(a.fit.rank) >= Number(b.fit.rank)) return [];
      const test = attempt(() => engine.anova(asClassical(a.fit), asClassical(b.fit)));
      return test.value ? { ...test.value, smaller, larger } : [];
    }),
  );
}

export function* compare(
  bench: Bench,
  setup: Setup,
  entries: (Entrant | Problem)[],
  memory: Memory<HeldOut | Problem>,
): Steps<Comparison> {
  const entrants = entries.filter((entry) => "fitted" in entry);
  const refused = (refusal: Problem) => ({ refusal });
  if (entrants.length === 0) {
    return { rows: 0, tested: 0, standings: (entries as Problem[]).map(refused), tests: [] };
  }
  const split = splitOf(bench, setup, entrants);
  const fingerprint = [hashOf(split.rows), hashOf(split.folds ?? []), split.rows.length];
  function* validated(entrant: Entrant): Steps<HeldOut | Problem> {
    try {
      return yield* holdOut(bench, setup, entrant, split);
    } catch (error) {
      return problemOf(inTableRows(error, split.rows));
    }
  }
  const results: (Scored | { refusal: Problem })[] = [];
  for (const [i, entry] of entries.entries()) {
    if (!("fitted" in entry)) {
      results.push(refused(entry));
      continue;
    }
    const inputs = [setup, predictivePart(entry.candidate), fingerprint];
    const steps = memory.recall(inputs, () => validated(entry));
    const heldOut = split.folds && (yield* asPart(steps, i, entries.length));
    const { value, problem } = attempt(() => score(bench, entry, split, heldOut));
    results.push(value ?? refused(problem as Problem));
  }
  const scored = results.filter((result) => "standing" in result);
  return {
    rows: split.rows.length,
    tested: split.tested.length,
    standings: results.map((result) =>
      "standing" in result
        ? {
            ...result.standing,
            aic: aicOf(result, scored[0]),
            gap: gapOf(bench.engine, result, scored),
          }
        : result,
    ),
    tests: testsOf(
      bench.engine,
      results.map((result) => ("shared" in result ? result.shared : undefined)),
    ),
  };
}

/** Without the choices that change no held-out prediction. */
function predictivePart({ model: { errors, level, ...model }, threshold, ...rest }: Candidate) {
  return { ...rest, model };
}

/** Stands for a list of whole numbers in the key of a remembered score. */
function hashOf(values: number[]): number {
  let hash = 1;
  for (let i = 0; i < values.length; i++) hash = (Math.imul(hash, 1000003) + values[i]) | 0;
  return hash;
}

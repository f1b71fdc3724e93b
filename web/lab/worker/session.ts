import type { Engine, Label } from "../../api/index.ts";
import { type Problem, problemOf } from "../problem.ts";
import type { Analysis, Comparison, Inspection, Predictions } from "../results.ts";
import { type Scripts, scriptsOf } from "../scripts/scripts.ts";
import type { Candidate, Filter, Plan, Setup, Source, Work } from "../work.ts";
import { analyse } from "./analysis.ts";
import { compare, type Entrant, type HeldOut } from "./comparison.ts";
import { describeInputs } from "./effects.ts";
import { type Fitted, fitCandidate } from "./fitting.ts";
import { inspect } from "./inspection.ts";
import { packLabFile, unpackLabFile } from "./lab-file.ts";
import { type Overview, summarized } from "./overview.ts";
import { newRows, ownRows, predictionsFor, typedRow } from "./predictions.ts";
import type { Bench } from "./request.ts";
import { asPart, finish, Memory, type Steps } from "./steps.ts";
import { load, namerOf, passes, shownRow } from "./table.ts";

/** A table, and what has been worked out from it. */
interface Opened extends Bench {
  fits: Memory<Fitted>;
  scores: Memory<HeldOut | Problem>;
}

function fitted(bench: Opened, setup: Setup, candidate: Candidate): Steps<Fitted> {
  const { threshold: _, ...model } = candidate;
  const { filters, leftOut } = setup;
  const inputs = [candidate.tuning ? setup : [filters, leftOut], model];
  return bench.fits.recall(inputs, () => fitCandidate(bench, setup, candidate));
}

function* entriesOf(bench: Opened, setup: Setup, candidates: Candidate[]) {
  const entries: (Entrant | Problem)[] = [];
  for (const [i, candidate] of candidates.entries()) {
    try {
      const steps = asPart(fitted(bench, setup, candidate), i, candidates.length);
      entries.push({ candidate, fitted: yield* steps });
    } catch (error) {
      entries.push(problemOf(error));
    }
  }
  return entries;
}

/** The lab's heavy work. It holds the table, so that only summaries reach the page. */
export class Session {
  private readonly engine: Engine;
  private bench!: Opened;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** If it fails, the earlier table stays. */
  open(source: Source): Overview {
    const { engine } = this;
    const table = load(engine, source);
    this.bench = { engine, ...table, fits: new Memory(), scores: new Memory() };
    return table.overview;
  }

  /** The overview, with what that of a large table leaves for later. */
  summarize(): Steps<Overview> {
    const { engine, columns, overview } = this.bench;
    return summarized(engine, columns, overview);
  }

  rows(filters: Filter[], from: number, count: number) {
    const { bench } = this;
    const nameOf = namerOf(bench);
    const length = Math.min(count, bench.overview.rows - from);
    return Array.from({ length }, (_, i) => from + i).map((row) => ({
      ...{ row, name: nameOf(row), cells: shownRow(bench, row) },
      passes: passes(bench.columns, filters, row),
    }));
  }

  *analyse(setup: Setup, candidate: Candidate): Steps<Analysis> {
    const { bench } = this;
    return analyse(bench, yield* fitted(bench, setup, candidate), candidate.threshold);
  }

  *inspect(setup: Setup, candidate: Candidate): Steps<Inspection> {
    const { bench } = this;
    return yield* inspect(bench, setup, yield* fitted(bench, setup, candidate));
  }

  *compare(setup: Setup, candidates: Candidate[]): Steps<Comparison> {
    const { bench } = this;
    return yield* compare(bench, setup, yield* entriesOf(bench, setup, candidates), bench.scores);
  }

  *predictOne(setup: Setup, candidate: Candidate, typed: Plan["typed"]) {
    const { bench } = this;
    const fit = yield* fitted(bench, setup, candidate);
    yield* describeInputs(bench, fit);
    const values: [string, Label][] = typedRow(bench, fit, typed);
    // A model of no columns still needs one, to have a row.
    const given = values.length > 0 ? values : [["", 0] as const];
    const sheet = given.map(([name, value]) => ({ name, cells: [value] }));
    return { values, predictions: predictionsFor(bench, fit, sheet, candidate.threshold) };
  }

  /** For the rows of `source`, or of the table itself. */
  async predict(setup: Setup, candidate: Candidate, source?: Source): Promise<Predictions> {
    const { bench } = this;
    const fit = finish(fitted(bench, setup, candidate));
    const given = source ? await newRows(bench, fit, source) : ownRows(bench);
    return predictionsFor(bench, fit, given, candidate.threshold);
  }

  async scripts(
    setup: Setup,
    candidates: Candidate[],
    selected: number,
    typed: Plan["typed"],
  ): Promise<Scripts> {
    const { bench } = this;
    const entries = finish(entriesOf(bench, setup, candidates));
    const comparison = finish(compare(bench, setup, entries, bench.scores));
    return scriptsOf(bench, { setup, entries, selected, typed, comparison });
  }

  pack(work: Work, bytes: Uint8Array): Blob {
    return packLabFile(work, bytes);
  }

  unpack(file: Uint8Array): Promise<{ source: Source; plan: Plan }> {
    return unpackLabFile(this.engine, file);
  }
}

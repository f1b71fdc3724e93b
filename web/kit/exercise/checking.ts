import type { Engine } from "../../api/index.ts";
import { type Case, casesOf } from "./cases.ts";
import type { Exercise } from "./exercise.ts";
import { type Catalogue, type Entry, entriesBefore } from "./library.ts";
import { mark, type Verdict } from "./marking.ts";
import { programOf } from "./program.ts";
import type { Outcome } from "./runtime.ts";
import type { Session } from "./session.ts";

/** An exercise, and all that it takes to run code for it. */
export interface Bench {
  id: string;
  exercise: Exercise;
  catalogue: Catalogue;
  engine: Engine;
  start(program: string): Session;
  /** The reader's own version of an earlier function, if it has passed. */
  ownVersion(entry: Entry): string | null;
}

/** Code with a syntax error gives a session that answers every job with it. */
export function sessionFor(bench: Bench, code: string): Session {
  const { id, exercise, catalogue } = bench;
  const earlier = entriesBefore(catalogue, id).map((entry) => {
    return { name: entry.name, code: bench.ownVersion(entry) ?? entry.solution };
  });
  const program = programOf(exercise, code, earlier, catalogue.runtime);
  if (typeof program === "string") return bench.start(program);
  return {
    ask: async () => ({ problem: { ...program, cause: "syntax" }, printed: [] }),
    stop() {},
  };
}

export async function attempt(bench: Bench, code: string, cases: Case[]): Promise<Outcome[]> {
  const session = sessionFor(bench, code);
  const outcomes: Outcome[] = [];
  for (const { args } of cases) {
    outcomes.push(await session.ask({ args }));
    if (outcomes.at(-1)?.problem?.cause) break;
  }
  session.stop();
  return outcomes;
}

export async function check(bench: Bench, code: string): Promise<Verdict> {
  const cases = casesOf(bench.exercise, bench.engine);
  const worked = { ...bench, ownVersion: () => null };
  const outcomes = await attempt(bench, code, cases);
  return mark(bench.exercise, cases, outcomes, (slip) => attempt(worked, slip, cases));
}

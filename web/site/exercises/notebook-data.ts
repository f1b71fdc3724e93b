// The numbers that a notebook carries, all from the engine.
import type { Engine } from "../../api/index.ts";
import { type Case, casesOf } from "../../kit/exercise/cases.ts";
import { attempt } from "../../kit/exercise/checking.ts";
import { slipCode } from "../../kit/exercise/code.ts";
import type { Exercise } from "../../kit/exercise/exercise.ts";
import { FIGURE_TOOLS } from "../../kit/exercise/runtime.ts";
import { experimentOf, readSource } from "../sources.ts";
import { benchFor } from "./bench.ts";
import type { ExerciseSource } from "./sources.ts";

export interface NotebookData {
  cases: Case[];
  /** What each slip answers to the cases. */
  slips: Record<string, unknown[]>;
  page: Record<string, unknown>;
}

/** The rows of an exercise's figure, with the engine in the place of the reader's function. */
export function engineRows(exercise: Exercise, given: unknown, engine: Engine): number[][] {
  return exercise.figure.run((...args) => exercise.expected(engine, ...args), given, FIGURE_TOOLS);
}

async function pageData({ slug, exercise }: ExerciseSource, engine: Engine) {
  const { state, result } = experimentOf(await readSource(slug), "en", engine);
  const given = exercise.figure.given({ state, result }, engine) as object;
  const all = Object.entries({ ...given, engine: engineRows(exercise, given, engine) });
  const used = all.filter(([name]) =>
    new RegExp(`\\bpage\\.${name}\\b`).test(exercise.python.plot),
  );
  const shortened = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toPrecision(10)) : value;
  return JSON.parse(JSON.stringify(Object.fromEntries(used), shortened));
}

export async function notebookData(source: ExerciseSource, engine: Engine): Promise<NotebookData> {
  const { exercise } = source;
  const cases = casesOf(exercise, engine);
  const slips: NotebookData["slips"] = {};
  for (const name of Object.keys(exercise.slips)) {
    const outcomes = await attempt(benchFor(source, engine), slipCode(exercise, name), cases);
    slips[name] = outcomes.map(({ value }) => value);
  }
  return { cases, slips, page: await pageData(source, engine) };
}

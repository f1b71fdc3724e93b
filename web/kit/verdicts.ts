import type { Engine } from "../api/index.ts";
import type { Lesson } from "./lesson.ts";
import type { Measure } from "./measures.ts";
import { stateOfScene } from "./scenes.ts";

export type Verdict = Record<string, Measure>;

export function passes(verdict: Verdict): boolean {
  const measures = Object.values(verdict);
  return measures.length > 0 && measures.every((measure) => measure.passes);
}

/** Yields the verdicts so far: after each check, and whenever a slow one pauses. */
export function* judge(lesson: Lesson, engine: Engine): Generator<Verdict[], void> {
  let verdicts: Verdict[] = [];
  for (const check of lesson.checks) {
    const result = lesson.compute(stateOfScene(lesson, check.setup, engine), engine);
    const work = check.measure(engine, result);
    let verdict = work as Verdict;
    if (Symbol.iterator in work) {
      let step = work.next();
      for (; !step.done; step = work.next()) yield verdicts;
      verdict = step.value;
    }
    verdicts = [...verdicts, verdict];
    yield verdicts;
  }
}

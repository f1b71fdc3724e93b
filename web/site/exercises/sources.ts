import { globSync, readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { dedented, withBody } from "../../kit/exercise/code.ts";
import type { Exercise } from "../../kit/exercise/exercise.ts";
import { SLUGS } from "../../lessons/outline.ts";
import { readStrings } from "../texts.ts";

export interface ExerciseSource {
  id: string;
  slug: string;
  file: string;
  exercise: Exercise;
  /** The whole function. */
  solution: string;
}

const SUFFIX = ".exercise.tsx";

async function readExercise(file: string): Promise<ExerciseSource> {
  const { default: exercise } = await import(pathToFileURL(resolve(file)).href);
  const solution = withBody(exercise, exercise.solution);
  return { id: basename(file, SUFFIX), slug: basename(dirname(file)), file, exercise, solution };
}

const found = await Promise.all(globSync(`web/lessons/*/*/*${SUFFIX}`).sort().map(readExercise));

/** Every exercise, in the order of the courses. */
export const EXERCISES = SLUGS.flatMap((slug) =>
  found
    .filter((source) => source.slug === slug)
    .sort((a, b) => (a.exercise.place ?? 0) - (b.exercise.place ?? 0)),
);

export const EXERCISE_STRINGS = readStrings("exercises");

export const TOOLS_SOURCE = readFileSync("web/kit/exercise/tools.ts", "utf8");

/** Within one language's folder. The fragment is taken, by the figure's state. */
export function addressOfExercise({ slug, id }: ExerciseSource): string {
  return `${slug}.html?exercise=${id}`;
}

/** A template literal cannot hold a backtick, so an exercise's text marks code as 'name'. */
export function markdownOf(text: string): string {
  return dedented(text).replace(/(?<![\w$}])'(\w[\w[\]]*)'/g, "`$1`");
}

import type { JSX } from "preact";
import { signatureOf } from "../../kit/exercise/code.ts";
import { translator } from "../../kit/host.ts";
import { COURSES, courseOf } from "../../lessons/outline.ts";
import { type Edition, Layout } from "../layout.tsx";
import { addressOfExercise, EXERCISE_STRINGS, EXERCISES, type ExerciseSource } from "./sources.ts";

export interface ExerciseSet {
  course: string;
  sources: ExerciseSource[];
}

/** The courses that have exercises. */
export const SETS: ExerciseSet[] = COURSES.map(({ id }) => ({
  course: id,
  sources: EXERCISES.filter(({ slug }) => courseOf(slug)?.id === id),
})).filter(({ sources }) => sources.length > 0);

export function notebookPath(course: string, language: string): string {
  return `notebooks/course-${course}-${language}.ipynb`;
}

export function ListPage({ edition }: { edition: Edition }): JSX.Element {
  const { language, titleOf } = edition;
  const t = translator(EXERCISE_STRINGS[language]);
  const [title, description] = [t("list.title"), t("list.about")];
  const scripts = ["kit.js", "catalogue.js", `text/${language}/exercises.js`, "exercise-list.js"];
  return (
    <Layout {...{ edition, title, description, scripts }} slug="exercises">
      <h1>{title}</h1>
      <p>{description}</p>
      <div data-tool="" />
      {SETS.map(({ course, sources }) => (
        <section key={course}>
          <h2>{edition.t(`course.${course}`)}</h2>
          <p>
            <a href={`../${notebookPath(course, language)}`} download="">
              {t("list.notebook")}
            </a>
          </p>
          <ol class="exercise-list">
            {sources.map((source) => (
              <li key={source.id} data-listed={source.id}>
                <a href={addressOfExercise(source)}>{source.exercise.text[language].title}</a>
                <span class="status" />
                <small>
                  <code>{signatureOf(source.exercise)}</code> · {titleOf(source.slug)}
                </small>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Layout>
  );
}

import type { Engine } from "../../api/index.ts";
import type { Edition } from "../layout.tsx";
import type { Output } from "../output.ts";
import { dependentScript, textScript } from "../scripts.ts";
import { KIT_STRINGS } from "../sources.ts";
import { CATALOGUE } from "./bench.ts";
import { ListPage, notebookPath, SETS } from "./list-page.tsx";
import { notebookOf } from "./notebook.ts";
import { type NotebookData, notebookData } from "./notebook-data.ts";
import { EXERCISE_STRINGS, EXERCISES, type ExerciseSource } from "./sources.ts";

/** What the exercises of these pages load on demand, and the page that lists them all. */
export async function writeExercises(
  out: Output,
  editions: Edition[],
  slugs: string[],
): Promise<void> {
  out.scripts({
    "exercise.js": await dependentScript("web/kit/exercise/main.tsx"),
    "exercise-list.js": await dependentScript("web/kit/exercise/list.tsx"),
    "catalogue.js": `linlabAssets.modules.catalogue=${JSON.stringify(CATALOGUE)};`,
  });
  for (const { id, file } of EXERCISES.filter(({ slug }) => slugs.includes(slug))) {
    const code = await dependentScript(file, { globalName: "made" });
    out.scripts({
      [`exercises/${id}.js`]: `${code}linlabAssets.modules["exercise/${id}"]=made.default;`,
    });
  }
  for (const edition of editions) {
    const { language } = edition;
    const strings = { ...KIT_STRINGS[language], ...EXERCISE_STRINGS[language] };
    const text = textScript({ slug: "exercises", language, strings, blocks: {} });
    out.scripts({ [`text/${language}/exercises.js`]: text });
    out.page(`${language}/exercises.html`, <ListPage edition={edition} />);
  }
}

export async function writeNotebooks(
  out: Output,
  editions: Edition[],
  engine: Engine,
): Promise<void> {
  const numbers = new Map<ExerciseSource, NotebookData>();
  for (const source of EXERCISES) numbers.set(source, await notebookData(source, engine));
  for (const set of SETS) {
    for (const edition of editions) {
      out.file(notebookPath(set.course, edition.language), notebookOf(set, edition, numbers));
    }
  }
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Engine } from "../api/index.ts";
import { ExperimentContext } from "../kit/host.ts";
import { judge } from "../kit/verdicts.ts";
import { COURSES, SLUGS } from "../lessons/outline.ts";
import { writeExercises, writeNotebooks } from "./exercises/write.tsx";
import { type Edition, editionIn } from "./layout.tsx";
import { licenceTexts } from "./licences.ts";
import { Output } from "./output.ts";
import { HomePage } from "./pages/home-page.tsx";
import { LessonPage } from "./pages/lesson-page.tsx";
import { NotationPage } from "./pages/notation-page.tsx";
import { ActivityPage, ToolPage } from "./pages/tool-page.tsx";
import { lessonScript, pageScripts, stylesheet, textScript, toolScripts } from "./scripts.ts";
import { entriesScript } from "./search/entries.ts";
import {
  builtEngine,
  experimentOf,
  folderOf,
  KIT_STRINGS,
  readSource,
  type Source,
} from "./sources.ts";
import { LANGUAGES, readStrings, readTitle } from "./texts.ts";
import { thumbnailOf } from "./thumbnail.tsx";

const THUMBNAIL_STYLES = await stylesheet("web/site/styles/thumbnail.css");

async function writeLesson(
  out: Output,
  source: Source,
  editions: Edition[],
  engine: Engine,
): Promise<void> {
  const { slug, lesson, texts } = source;
  const verdicts = [...judge(lesson, engine)].at(-1) ?? [];
  out.scripts({ [`lessons/${slug}.js`]: await lessonScript(slug) });
  for (const edition of editions) {
    const { language } = edition;
    const Page = slug === "index" ? HomePage : LessonPage;
    out.page(
      `${language}/${slug}.html`,
      <ExperimentContext.Provider value={experimentOf(source, language, engine)}>
        <Page edition={edition} source={source} verdicts={verdicts} />
      </ExperimentContext.Provider>,
    );
    out.scripts({ [`text/${language}/${slug}.js`]: textScript(texts[language]) });
  }
  const thumbnail = thumbnailOf(experimentOf(source, "en", engine), THUMBNAIL_STYLES);
  out.file(`assets/thumbnails/${slug}.svg`, thumbnail);
}

function writeTools(out: Output, edition: Edition, lessons: Source[]): void {
  const { language, t, titleOf } = edition;
  const stringsOf = (name: string): Record<string, string> => readStrings(name)[language];
  const names = Object.fromEntries([
    ...SLUGS.map((slug) => [`title.${slug}`, titleOf(slug)]),
    ...COURSES.map(({ id }) => [`course.${id}`, t(`course.${id}`)]),
  ]);
  const player = { ...stringsOf("embed"), ...stringsOf("player") };
  const teach = { ...player, ...stringsOf("teach"), ...names };
  const tools = {
    embed: stringsOf("embed"),
    points: stringsOf("points"),
    search: stringsOf("search"),
    lab: { ...stringsOf("lab"), ...names },
    player,
    teach,
    mark: { ...teach, ...stringsOf("mark") },
  };
  for (const [slug, own] of Object.entries(tools)) {
    const strings = { ...KIT_STRINGS[language], ...own };
    out.scripts({
      [`text/${language}/${slug}.js`]: textScript({ slug, language, strings, blocks: {} }),
    });
  }
  const entries = `text/${language}/entries.js`;
  out.scripts({ [entries]: entriesScript(lessons, language) });
  out.page(
    `${language}/search.html`,
    <ToolPage edition={edition} name="search" needs={[entries]} />,
  );
  out.page(`${language}/notation.html`, <NotationPage edition={edition} />);
  out.page(`${language}/activity.html`, <ActivityPage edition={edition} />);
  out.page(`${language}/teach.html`, <ToolPage edition={edition} name="teach" />);
  out.page(`${language}/mark.html`, <ToolPage edition={edition} name="mark" />);
  out.page(
    `${language}/lab.html`,
    <ToolPage edition={edition} name="lab" needs={["engine.js", "lab-worker.js"]} />,
  );
}

/** Writes the whole site into `folder`; for a preview, `only` some lessons, and the tools with "index". */
export async function generateSite(folder: string, only?: string[]): Promise<void> {
  const engine = await builtEngine();
  const sources = await Promise.all((only ?? ["index", ...SLUGS]).map(readSource));
  const guests = sources.flatMap(({ lesson }) => lesson.guests ?? []);
  const absent = guests.filter((slug) => only && !only.includes(slug));
  sources.push(...(await Promise.all(absent.map(readSource))));
  const editions = LANGUAGES.map((language) => {
    const titles = SLUGS.map((slug) => [slug, readTitle(folderOf(slug), language)] as const);
    return editionIn(language, new Map(titles));
  });

  const out = new Output(folder);
  out.scripts(await pageScripts());
  for (const name of ["site.css", "tool-pages.css"])
    out.file(`assets/${name}`, await stylesheet(`web/site/styles/${name}`));
  for (const source of sources) {
    await writeLesson(out, source, editions, engine).catch((cause) => {
      throw new Error(`The page ${source.slug} could not be made.`, { cause });
    });
  }
  await writeExercises(out, editions, only ?? SLUGS);
  if (!only) await writeNotebooks(out, editions, engine);
  if (only && !only.includes("index")) return;

  out.file("licences.txt", licenceTexts());
  out.scripts(await toolScripts());
  const lessons = sources.filter(({ slug }) => slug !== "index");
  for (const edition of editions) writeTools(out, edition, lessons);
  const home = readFileSync(join(folder, "en/index.html"), "utf8");
  out.file("index.html", home.replace("<head>", '<head><base href="en/">'));
}

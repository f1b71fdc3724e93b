import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import type { Engine } from "../api/index.ts";
import { ExperimentContext } from "../kit/host.ts";
import { judge } from "../kit/verdicts.ts";
import { SLUGS } from "../lessons/outline.ts";
import { type Edition, editionIn } from "./layout.tsx";
import { HomePage } from "./pages/home-page.tsx";
import { LessonPage } from "./pages/lesson-page.tsx";
import { NotationPage } from "./pages/notation-page.tsx";
import { lessonScript, sharedAssets, textScript } from "./scripts.ts";
import { builtEngine, experimentOf, readSource, type Source } from "./sources.ts";
import { LANGUAGES } from "./texts.ts";

type Write = (path: string, content: string | Uint8Array) => void;

function html(page: JSX.Element): string {
  return `<!doctype html>${render(page)}`;
}

async function writeLesson(source: Source, editions: Edition[], engine: Engine, write: Write) {
  const { slug, lesson } = source;
  const verdicts = [...judge(lesson.checks, engine)].at(-1) ?? [];
  write(`assets/lessons/${slug}.js`, await lessonScript(slug));
  for (const edition of editions) {
    const { language } = edition;
    const Page = slug === "index" ? HomePage : LessonPage;
    const page = (
      <ExperimentContext.Provider value={experimentOf(source, language, engine)}>
        <Page edition={edition} source={source} verdicts={verdicts} />
      </ExperimentContext.Provider>
    );
    write(`${language}/${slug}.html`, html(page));
    write(`assets/text/${language}/${slug}.js`, textScript(source, language));
  }
}

/** Writes the whole site into `folder`, or for a preview `only` some of its lessons. */
export async function generateSite(folder: string, only?: string[]): Promise<void> {
  const engine = await builtEngine();
  const sources = await Promise.all((only ?? ["index", ...SLUGS]).map(readSource));
  const editions = LANGUAGES.map((language) => {
    return editionIn(language, new Map(sources.map((s) => [s.slug, s.texts[language].title])));
  });

  rmSync(folder, { recursive: true, force: true });
  const write: Write = (path, content) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  for (const [name, content] of Object.entries(await sharedAssets())) {
    write(`assets/${name}`, content);
  }
  for (const source of sources) {
    await writeLesson(source, editions, engine, write).catch((cause) => {
      throw new Error(`The page ${source.slug} could not be made.`, { cause });
    });
  }
  if (only) return;

  for (const edition of editions) {
    write(`${edition.language}/notation.html`, html(<NotationPage edition={edition} />));
  }
  const home = readFileSync(join(folder, "en/index.html"), "utf8");
  write("index.html", home.replace("<head>", '<head><base href="en/">'));
}

import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Engine } from "../api/index.ts";
import type { Scheduler } from "../kit/experiment.ts";
import { assets, Experiment } from "../kit/host.ts";
import type { Lesson, LessonText } from "../kit/lesson.ts";
import { allScenes } from "../kit/scenes.ts";
import { courseOf } from "../lessons/outline.ts";
import { highlight } from "./highlight.ts";
import { scenesShownBy } from "./markdown.ts";
import {
  inEachLanguage,
  type Language,
  type PageText,
  readStrings,
  readTexts,
  type Translated,
} from "./texts.ts";

/** All that a lesson's folder holds. */
export interface Source {
  slug: string;
  lesson: Lesson;
  /** With the kit's strings added. */
  texts: Translated<PageText & LessonText>;
}

export const KIT_STRINGS = readStrings("kit");

export function folderOf(slug: string): string {
  return slug === "index" ? "web/lessons/home" : `web/lessons/${courseOf(slug)?.id}/${slug}`;
}

function requiredBlocks({ checks, questions, tasks = [] }: Lesson): string[] {
  return [
    ...["summary", "caption", "explanation"],
    ...checks.map((_, i) => `check ${i + 1}`),
    ...tasks.map((_, i) => `task ${i + 1}`),
    ...questions.flatMap(({ answer }, i) => [`ask ${i + 1}`, `option ${i + 1}${answer}`]),
  ];
}

function requireBlocks(lesson: Lesson, { blocks }: PageText, folder: string): void {
  const options = Object.keys(blocks).filter((name) => name.startsWith("option "));
  const required = [...requiredBlocks(lesson), ...options.map((o) => o.replace("option", "why"))];
  const missing = required.find((name) => !(name in blocks));
  if (missing) throw new Error(`${folder}: the block "${missing}" is missing.`);
}

function requireScenes(lesson: Lesson, { blocks }: PageText, folder: string): void {
  const uses: unknown[] = [
    ...Object.values(blocks).flatMap(scenesShownBy),
    ...Object.values(lesson.scenes ?? {}),
    ...allScenes(lesson),
  ];
  const names = uses.flat(Infinity).filter((use) => typeof use === "string");
  const unknown = names.find((name) => !Object.hasOwn(lesson.scenes ?? {}, name));
  if (unknown !== undefined) throw new Error(`${folder}: there is no scene "${unknown}".`);
}

Object.assign(globalThis, { linlabAssets: { lessons: {}, texts: {} } });

/** Puts a guest where its scripts would in a browser, so that it is prerendered too. */
function register({ slug, lesson, texts }: Source): void {
  assets().lessons[slug] = lesson;
  for (const text of Object.values(texts)) assets().texts[`${text.language}/${slug}`] = text;
}

export async function readSource(slug: string): Promise<Source> {
  const folder = folderOf(slug);
  const { default: lesson }: { default: Lesson } = await import(
    pathToFileURL(resolve(folder, "lesson.tsx")).href
  );
  const own = readTexts(folder);
  requireBlocks(lesson, own.en, folder);
  requireScenes(lesson, own.en, folder);
  const taken = Object.keys(own.en.strings).find((key) => key in KIT_STRINGS.en);
  if (taken) throw new Error(`${folder}: the string "${taken}" is one of the kit's.`);
  const cell = `${folder}/cell.js`;
  const code = existsSync(cell) ? readFileSync(cell, "utf8").trimEnd() : "";
  const texts = inEachLanguage((language) => ({
    ...own[language],
    ...{ slug, language, code },
    strings: { ...KIT_STRINGS[language], ...own[language].strings },
    blocks: { ...own[language].blocks, code: highlight(code, "javascript") },
  }));
  for (const guest of await Promise.all((lesson.guests ?? []).map(readSource))) register(guest);
  return { slug, lesson, texts };
}

/** The engine as the package ships it. */
export async function builtEngine(): Promise<Engine> {
  const { createEngine } = await import(pathToFileURL(resolve("dist/index.js")).href);
  return createEngine();
}

const runAtOnce: Scheduler = (work, onProgress) => {
  const yielded = [];
  for (let step = work.next(); !step.done; step = work.next()) yielded[0] = step.value;
  if (yielded.length > 0) onProgress(yielded[0]);
  return () => {};
};

export function experimentOf(source: Source, language: Language, engine: Engine): Experiment {
  return new Experiment(source.lesson, source.texts[language], engine, runAtOnce);
}

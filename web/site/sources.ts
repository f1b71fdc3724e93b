import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Engine } from "../api/index.ts";
import type { Scheduler } from "../kit/experiment.ts";
import { Experiment } from "../kit/host.ts";
import type { Lesson } from "../kit/lesson.ts";
import { courseOf } from "../lessons/outline.ts";
import { highlight } from "./highlight.ts";
import { type Language, type PageText, readStrings, readTexts, type Translated } from "./texts.ts";

/** All that a lesson's folder holds. */
export interface Source {
  slug: string;
  lesson: Lesson;
  /** With the kit's strings added. */
  texts: Translated<PageText>;
  code: string;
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

export async function readSource(slug: string): Promise<Source> {
  const folder = folderOf(slug);
  const { default: lesson } = await import(pathToFileURL(resolve(folder, "lesson.tsx")).href);
  const texts = readTexts(folder);
  requireBlocks(lesson, texts.en, folder);
  const cell = `${folder}/cell.js`;
  const code = existsSync(cell) ? readFileSync(cell, "utf8").trimEnd() : "";
  for (const [language, text] of Object.entries(texts)) {
    text.strings = { ...KIT_STRINGS[language as Language], ...text.strings };
    text.blocks.code = highlight(code, "javascript");
  }
  return { slug, lesson, texts, code };
}

/** The engine as the package ships it. */
export async function builtEngine(): Promise<Engine> {
  const { createEngine } = await import(pathToFileURL(resolve("dist/index.js")).href);
  return createEngine();
}

export const runAtOnce: Scheduler = (work, onProgress) => {
  const yielded = [];
  for (let step = work.next(); !step.done; step = work.next()) yielded[0] = step.value;
  if (yielded.length > 0) onProgress(yielded[0]);
  return () => {};
};

export function experimentOf(source: Source, language: Language, engine: Engine): Experiment {
  return new Experiment(source.lesson, source.texts[language], engine, runAtOnce);
}

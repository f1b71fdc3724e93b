import { readFileSync } from "node:fs";
import { parse } from "yaml";
import type { LessonText } from "../kit/lesson.ts";
import { ARTICLE_BLOCK, renderMarkdown, scenesShownBy } from "./markdown.ts";

export const LANGUAGES = ["en", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<T> = Record<Language, T>;

export interface PageText extends Pick<LessonText, "title" | "strings" | "blocks"> {
  question: string;
}

interface FrontMatter extends Omit<PageText, "blocks"> {
  /** The label of each quantity. */
  quantities?: Record<string, string>;
}

export function inEachLanguage<T>(make: (language: Language) => T): Translated<T> {
  return { en: make("en"), zh: make("zh") };
}

function requireSameKeys({ en, zh }: Translated<object>, place: string): void {
  const odd = Object.keys({ ...en, ...zh }).find((key) => !(key in en && key in zh));
  if (odd) throw new Error(`${place}: "${odd}" is missing in one language.`);
}

/** Every value is text, even "1" or "no". */
export function parseYaml<T>(source: string): T {
  return parse(source, { schema: "failsafe" });
}

export function readStrings(name: string): Translated<Record<string, string>> {
  const strings = inEachLanguage((language) => {
    const source = readFileSync(`web/site/strings/${name}.${language}.yaml`, "utf8");
    return parseYaml<Record<string, string>>(source);
  });
  requireSameKeys(strings, `web/site/strings/${name}`);
  return strings;
}

/** YAML between two `---` lines, then blocks of Markdown, each under a line `@@ name`. */
function readText(file: string): PageText {
  const [, head, body] = /^---\n([\s\S]*?)\n---\n([\s\S]*)$/.exec(readFileSync(file, "utf8")) ?? [];
  const blocks: Record<string, string> = {};
  let place = "the front matter";
  try {
    const { title, question, strings = {}, quantities = {} } = parseYaml<FrontMatter>(head);
    if (!title || !question) throw new Error("It needs a title and a question.");
    for (const [name, label] of Object.entries(quantities)) strings[`quantity.${name}`] = label;
    for (const block of body.split(/^@@ /m).slice(1)) {
      place = block.slice(0, block.indexOf("\n")).trim();
      const isArticle = ARTICLE_BLOCK.test(place);
      blocks[place] = renderMarkdown(block.slice(block.indexOf("\n")), isArticle);
      if (!isArticle && scenesShownBy(blocks[place]).length > 0) {
        throw new Error("Only the explanation, hints, proof and cell can drive the figure.");
      }
    }
    return { title, question, strings, blocks };
  } catch (cause) {
    throw new Error(`${file}, in ${place}: ${(cause as Error).message}`);
  }
}

export function readTitle(folder: string, language: Language): string {
  const [, title] = /^title:(.*)$/m.exec(readFileSync(`${folder}/${language}.md`, "utf8")) ?? [];
  return parseYaml<string>(title);
}

export function readTexts(folder: string): Translated<PageText> {
  const texts = inEachLanguage((language) => readText(`${folder}/${language}.md`));
  const { en, zh } = texts;
  requireSameKeys({ en: en.strings, zh: zh.strings }, folder);
  requireSameKeys({ en: en.blocks, zh: zh.blocks }, folder);
  for (const name of Object.keys(en.blocks)) {
    const [english, chinese] = [en, zh].map(({ blocks }) => scenesShownBy(blocks[name]).sort());
    if (english.join() === chinese.join()) continue;
    throw new Error(`${folder}: "${name}" shows [${english}] in en.md but [${chinese}] in zh.md.`);
  }
  const required = [zh.question, zh.blocks.caption, zh.blocks.explanation].filter(Boolean);
  if (!required.every((text) => /\p{sc=Han}/u.test(text))) {
    throw new Error(`${folder}: zh.md is not translated.`);
  }
  return texts;
}

import { LIVE_NUMBER } from "../../kit/text.tsx";
import { GLOSSARY } from "../glossary.ts";
import { unescapeHtml } from "../markdown.ts";
import type { Source } from "../sources.ts";
import type { Language, PageText } from "../texts.ts";
import type { Entry } from "./search-index.ts";

/** It is a block of its own, so it ends where a tag other than KaTeX's begins. */
const DISPLAYED_FORMULA =
  /<span class="katex-display"[\s\S]*?(?=<\/?(?:p|h\d|ul|ol|li|div|details)\b|$)/g;

/** A formula holds its symbols twice, so its MathML is left out. A displayed one has no plain form. */
function plainText({ blocks }: PageText): string {
  const html = [blocks.caption, blocks.explanation, blocks.proof].join(" ");
  const tagless = html
    .replace(DISPLAYED_FORMULA, " … ")
    .replace(/<math[\s\S]*?<\/math>/g, "")
    .replace(/<[^>]*>/g, "");
  return unescapeHtml(tagless)
    .replace(LIVE_NUMBER, "…")
    .replace(/[\s\u200b]+/g, " ");
}

export function entriesScript(sources: Source[], language: Language): string {
  const entries = sources.map(({ slug, texts }): Entry => {
    const [own, other] = [texts[language], texts[language === "en" ? "zh" : "en"]];
    const { title, question } = own;
    const explained = GLOSSARY.filter((term) => term.slug === slug);
    return {
      id: slug,
      title,
      question,
      text: plainText(own),
      names: [slug, other.title, ...explained.flatMap((term) => [term.english, term.chinese])].join(
        " ",
      ),
      otherText: plainText(other),
    };
  });
  return `linlabAssets.modules.entries=${JSON.stringify(entries)};`;
}

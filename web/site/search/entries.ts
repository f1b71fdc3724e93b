import { LIVE_NUMBER } from "../../kit/text.tsx";
import { GLOSSARY } from "../glossary.ts";
import { unescapeHtml } from "../markdown.ts";
import type { Source } from "../sources.ts";
import type { Language, PageText } from "../texts.ts";
import type { Entry } from "./search-index.ts";

/** A formula holds its symbols twice, so its MathML is left out. */
function plainText({ blocks }: PageText): string {
  const html = [blocks.caption, blocks.explanation, blocks.proof].join(" ");
  const tagless = html.replace(/<math[\s\S]*?<\/math>/g, "").replace(/<[^>]*>/g, "");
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

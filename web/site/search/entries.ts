import { GLOSSARY } from "../glossary.ts";
import type { Source } from "../sources.ts";
import type { Language, PageText } from "../texts.ts";
import { plainText } from "./plain-text.ts";
import type { Entry } from "./search-index.ts";

function textOf({ blocks }: PageText): string {
  return plainText([blocks.caption, blocks.explanation, blocks.proof].join(" "));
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
      text: textOf(own),
      names: [slug, other.title, ...explained.flatMap((term) => [term.english, term.chinese])].join(
        " ",
      ),
      otherText: textOf(other),
    };
  });
  return `linlabAssets.modules.entries=${JSON.stringify(entries)};`;
}

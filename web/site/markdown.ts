import createMarkdown, { type MarkdownIt } from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { folds } from "./markdown/folds.ts";
import { formulas } from "./markdown/formulas.ts";
import { links } from "./markdown/links.ts";

/** A line break between Chinese characters would show as a space. */
function chineseBreaks({ renderer }: MarkdownIt): void {
  renderer.rules.softbreak = (tokens, i) => {
    const before = tokens.slice(0, i).findLast(({ content }) => content)?.content ?? "";
    const after = tokens.slice(i).find(({ content }) => content)?.content ?? "";
    return /[\p{sc=Han}，。；：、！？）”]$/u.test(before) && /^[\p{sc=Han}（“]/u.test(after)
      ? ""
      : "\n";
  };
}

/** A table may scroll on a phone, so the keyboard must reach it. */
function scrollingTables({ renderer }: MarkdownIt): void {
  renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
  renderer.rules.table_close = () => "</table></div>\n";
}

const markdown = createMarkdown({ typographer: true }).disable("replacements");
for (const plugin of [cjkFriendly, formulas, folds, links, chineseBreaks, scrollingTables]) {
  markdown.use(plugin);
}

/** Blocks that only a lesson's own page shows. They alone can drive its figure. */
export const ARTICLE_BLOCK = /^(explanation|proof|cell|hint \d+)$/;

export function renderMarkdown(source: string, isArticle = false): string {
  return markdown.render(source, { isArticle });
}

/** The scene of each driving phrase in a rendered block. */
export function scenesShownBy(html: string): string[] {
  return Array.from(html.matchAll(/ data-show="([^"]*)"/g), ([, name]) => name);
}

export function unescapeHtml(text: string): string {
  return markdown.utils.unescapeAll(text);
}

import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";
import { SLUGS } from "../lessons/outline.ts";
import { renderMaths } from "./maths.ts";

const markdown = new MarkdownIt({ html: true, typographer: true })
  .use(cjkFriendly)
  .disable("replacements");

const PAGES = [...SLUGS, "index", "notation"];

/** A link names a page by its slug. */
markdown.normalizeLink = (target) => {
  if (target.startsWith("https://")) return target;
  if (!PAGES.includes(target)) throw new Error(`The link to "${target}" names no page.`);
  return `${target}.html`;
};

const FORMULA = /\$\$([\s\S]+?)\$\$|\$([^$]+?)\$/g;
const FOLD = /^::: (.+)\n([\s\S]*?)^:::$/gm;
/** A line break between Chinese characters would show as a space. */
const CHINESE_BREAK = /(?<=[\p{sc=Han}，。；：、！？）”])\n(?=[\p{sc=Han}（“])/gu;

/** Markdown with $maths$, and folds between `::: Title` and `:::`. */
export function renderMarkdown(source: string): string {
  // Formulas are set aside first, since their bars, stars and underscores are not Markdown.
  const formulas: string[] = [];
  const prose = source.replace(FORMULA, (_, display, inline) => {
    return `FORMULA${formulas.push(renderMaths(display ?? inline, Boolean(display)))}X`;
  });
  if (prose.includes("$")) throw new Error("A formula has no closing $.");
  const folded = prose
    .replace(FOLD, "<details><summary>$1</summary>\n\n$2\n</details>\n")
    .replace(CHINESE_BREAK, "");
  return markdown
    .render(folded)
    .replaceAll("<table>", '<div class="table" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>")
    .replace(/FORMULA(\d+)X/g, (_, position) => formulas[position - 1]);
}

export function unescapeHtml(text: string): string {
  return markdown.utils.unescapeAll(text);
}

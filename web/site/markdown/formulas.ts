// $inline$ and $$displayed$$ maths.
import type { MarkdownIt, StateBlock, StateCore, StateInline } from "markdown-it";
import { renderMaths } from "../maths.ts";

/** A formula of this many characters of TeX fits on a phone's line, so it need never break. */
const SHORT_TEX = 36;
/** KaTeX breaks a line only after an operator or a relation. */
const MAY_BREAK = /.([-+=<>]|\\(times|cdot|mid|[lgn]e|in|to|approx|leftarrow)(?![a-z]))/;

function inlineFormula(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  if (src[pos] !== "$") return false;
  const fence = src[pos + 1] === "$" ? "$$" : "$";
  const end = src.indexOf(fence, pos + fence.length);
  if (end < 0) throw new Error("A formula has no closing $.");
  state.pos = end + fence.length;
  // A browser would let the punctuation after a formula begin the next line.
  const isShort = fence === "$" && end - pos <= SHORT_TEX;
  const punctuation =
    (isShort && /^[,.;:?)，。；：、？！）]+/.exec(src.slice(state.pos))?.[0]) || "";
  state.pos += punctuation.length;
  if (!silent) {
    const token = state.push("formula", "", 0);
    token.content = src.slice(pos + fence.length, end);
    token.markup = fence;
    token.info = punctuation;
    token.meta = { isKeptWhole: punctuation !== "" || (isShort && MAY_BREAK.test(token.content)) };
  }
  return true;
}

/** A paragraph that opens with $$ runs to the closing $$, though a line in it starts with + or -. */
function displayedFormula(state: StateBlock, first: number, end: number): boolean {
  const line = (n: number): string => state.getLines(n, n + 1, state.blkIndent, false);
  if (!line(first).startsWith("$$") || line(first).includes("$$", 2)) return false;
  let last = first + 1;
  while (last < end && !line(last).includes("$$")) last++;
  if (last === end) return false;
  state.push("paragraph_open", "p", 1);
  const inline = state.push("inline", "", 0);
  inline.content = state.getLines(first, last + 1, state.blkIndent, false);
  inline.children = [];
  state.push("paragraph_close", "p", -1);
  state.line = last + 1;
  return true;
}

/**
 * A focused formula lights the shapes of its colours. So that there are few tab stops, an inline
 * one takes the focus only if it is the first to use a colour under its heading.
 */
function typeset({ tokens, env }: StateCore): void {
  const seen = new Set<string>();
  for (const block of tokens) {
    if (block.type === "heading_open") seen.clear();
    let linkDepth = 0;
    for (const token of block.children ?? []) {
      if (token.type.startsWith("link_")) linkDepth += token.nesting;
      if (token.type !== "formula") continue;
      const isDisplayed = token.markup === "$$";
      token.content = renderMaths(token.content, isDisplayed);
      if (!env.isArticle || linkDepth > 0) continue;
      const colors = token.content.match(/\bc-[a-z]+\b/g) ?? [];
      if (!isDisplayed && colors.some((color) => !seen.has(color))) {
        token.content = token.content.replace('class="katex"', '$& tabindex="0"');
      }
      for (const color of colors) seen.add(color);
    }
  }
}

export function formulas(markdown: MarkdownIt): void {
  markdown.block.ruler.before("table", "displayed_formula", displayedFormula);
  markdown.inline.ruler.after("escape", "formula", inlineFormula);
  markdown.core.ruler.push("typeset", typeset);
  markdown.renderer.rules.formula = (tokens, i) => {
    const { content, info: punctuation, meta } = tokens[i];
    return meta?.isKeptWhole ? `<span class="unbroken">${content}${punctuation}</span>` : content;
  };
}

// A fold, between the lines `::: Title` and `:::`.
import type { MarkdownIt, StateBlock } from "markdown-it";

function fold(state: StateBlock, first: number, end: number, silent: boolean): boolean {
  const line = (n: number): string => state.getLines(n, n + 1, state.blkIndent, false).trimEnd();
  if (!line(first).startsWith("::: ")) return false;
  if (silent) return true;
  let last = first + 1;
  while (last < end && line(last) !== ":::") last++;
  if (last === end) throw new Error("A fold has no closing :::.");

  state.push("fold_open", "details", 1);
  state.push("title_open", "summary", 1);
  const title = state.push("inline", "", 0);
  title.content = line(first).slice("::: ".length);
  title.children = [];
  state.push("title_close", "summary", -1);

  const { lineMax } = state;
  state.lineMax = last;
  state.md.block.tokenize(state, first + 1, last);
  state.lineMax = lineMax;
  state.push("fold_close", "details", -1);
  state.line = last + 1;
  return true;
}

export function folds(markdown: MarkdownIt): void {
  markdown.block.ruler.before("table", "fold", fold, { alt: ["paragraph", "list", "blockquote"] });
}

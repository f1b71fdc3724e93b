import { LIVE_NUMBER } from "../../kit/text.tsx";
import { unescapeHtml } from "../markdown.ts";

const FORMULA_START = /^<span class="katex[" -]/;
/** Written on one line, these would say something else: 10¹⁶ would read 1016. */
const STACKED = /katex-display|<m(sup|subsup|frac|sqrt|over|under)/;

/** A formula holds its symbols twice, so its MathML is left out. */
function flattened(formula: string): string {
  return STACKED.test(formula) ? " … " : formula.replace(/<math[\s\S]*?<\/math>|\u200b/g, "");
}

/** The words of a rendered block, with a gap for each live number and each stacked formula. */
export function plainText(html: string): string {
  let [text, formula, depth] = ["", "", 0];
  for (const piece of html.split(/(<\/?span\b[^>]*>)/)) {
    if (depth === 0 && !FORMULA_START.test(piece)) {
      text += piece;
      continue;
    }
    formula += piece;
    depth += Number(piece.startsWith("<span")) - Number(piece.startsWith("</span"));
    if (depth === 0) [text, formula] = [text + flattened(formula), ""];
  }
  return unescapeHtml(text.replace(/<[^>]*>/g, ""))
    .replace(LIVE_NUMBER, "…")
    .replace(/\s+/g, " ");
}

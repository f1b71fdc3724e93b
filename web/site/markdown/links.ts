// [a page](slug), [a driving phrase](show:scene) and [coloured words](color:loss).
import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { COLORS } from "../../kit/lighting.ts";
import { SLUGS } from "../../lessons/outline.ts";

const PAGES = [...SLUGS, "index", "notation"];

function resolve(open: Token, close: Token): void {
  const target = String(open.attrGet("href"));
  const [scheme, name] = target.split(":");
  if (scheme === "https") return;
  if (scheme === "show") {
    open.attrs = [["data-show", name]];
  } else if (scheme === "color") {
    if (!COLORS.includes(name)) throw new Error(`There is no colour "${name}".`);
    open.attrs = [["class", `c-${name}`]];
  } else {
    if (!PAGES.includes(target)) throw new Error(`The link to "${target}" names no page.`);
    open.attrSet("href", `${target}.html`);
    return;
  }
  open.tag = "span";
  close.tag = "span";
}

function resolveAll({ tokens }: StateCore): void {
  const inline = tokens.flatMap(({ children }) => children ?? []);
  // Links do not nest, so the ends pair off in order.
  const closes = inline.filter(({ type }) => type === "link_close");
  const opens = inline.filter(({ type }) => type === "link_open");
  for (const [i, open] of opens.entries()) resolve(open, closes[i]);
}

export function links(markdown: MarkdownIt): void {
  markdown.core.ruler.push("links", resolveAll);
}

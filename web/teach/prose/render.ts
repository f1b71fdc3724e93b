// prose.js: an instructor's Markdown and maths. Anyone can make a link, so none of it is trusted.
import katex from "katex";
import MarkdownIt from "markdown-it";
import cjkFriendly from "markdown-it-cjk-friendly";

/** As in Pandoc, a $ with a space inside it or a digit after it is only a dollar sign. */
const FORMULA =
  /\$\$((?:\\[\s\S]|[^\\$`])+)\$\$\s*|\$(?!\s)((?:\\[\s\S]|[^\\$`])+)(?<!\s)\$(?!\d)/y;

// With no raw HTML and no images, nothing can run and no request can leave the page.
const markdown = new MarkdownIt({ html: false }).use(cjkFriendly).disable("image");
markdown.validateLink = (address) => /^(https?:|mailto:)/i.test(address);

markdown.inline.ruler.before("escape", "formula", (state, isSilent) => {
  FORMULA.lastIndex = state.pos;
  const [whole, display, inline] = FORMULA.exec(state.src) ?? [];
  if (!whole || state.pos + whole.length > state.posMax) return false;
  if (!isSilent) {
    const token = state.push("formula", "", 0);
    Object.assign(token, { content: display ?? inline, markup: display ? "$$" : "$" });
  }
  state.pos += whole.length;
  return true;
});

markdown.renderer.rules.formula = (tokens, i, _, env) =>
  katex
    .renderToString(tokens[i].content, {
      displayMode: tokens[i].markup === "$$",
      output: env?.isAlone ? "mathml" : "htmlAndMathml",
      throwOnError: false,
      strict: "ignore",
      maxSize: 10,
    })
    // A formula may scroll on a phone, so the keyboard must reach it.
    .replace('class="katex-display"', '$& tabindex="0"');

// Line breaks show as they were typed, so a <br> would double one.
markdown.renderer.rules.hardbreak = () => "\n";

markdown.renderer.rules.link_open = (tokens, i, options, _, renderer) => {
  tokens[i].attrSet("target", "_blank");
  tokens[i].attrSet("rel", "noopener noreferrer");
  return renderer.renderToken(tokens, i, options);
};

export interface Rendering {
  /** No paragraphs, as inside a button. */
  isInline?: boolean;
  /** For a page with no stylesheet or fonts: formulas are MathML alone. */
  isAlone?: boolean;
}

export function renderProse(source: string, { isInline, isAlone }: Rendering = {}): string {
  return markdown[isInline ? "renderInline" : "render"](source, { isAlone });
}

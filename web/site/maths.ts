import katex from "katex";
import { COLORS } from "../kit/lighting.ts";
import { LIVE_NUMBER } from "../kit/text.tsx";

/** \model{x} gives x the colour of that mark. */
const COLOR_MACROS = Object.fromEntries(COLORS.map((c) => [`\\${c}`, `\\htmlClass{c-${c}}{#1}`]));

/** Throws on bad TeX. Each {{name}} comes through, to be filled in later. */
export function renderMaths(tex: string, displayMode: boolean): string {
  const numbers: string[] = [];
  const marked = tex.replace(LIVE_NUMBER, (name) => `{\\text{LIVE${numbers.push(name)}X}}`);
  const html = katex.renderToString(marked, {
    displayMode,
    macros: { ...COLOR_MACROS },
    strict: "ignore",
    trust: ({ command }) => command === "\\htmlClass",
  });
  // A formula may scroll on a phone, so the keyboard must reach it.
  return html
    .replace('class="katex-display"', '$& tabindex="0"')
    .replace(/<annotation[\s\S]*?<\/annotation>/, "")
    .replace(/LIVE(\d+)X/g, (_, position) => numbers[position - 1]);
}

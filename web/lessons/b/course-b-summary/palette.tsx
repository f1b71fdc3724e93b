import type { JSX } from "preact";
import { Action, useT } from "../../../kit/index.ts";
import { TOOLS, type Tool } from "./canvas.ts";

const GLYPHS: Partial<Record<Tool, string>> = { pos: "●", neg: "▲", third: "■" };

interface Props {
  tool: Tool;
  onPick: (tool: Tool) => void;
  onWipe: () => void;
}

/** The tools, with each brush in the shape and colour that it paints. */
export function Palette({ tool, onPick, onWipe }: Props): JSX.Element {
  const t = useT();
  return (
    <fieldset class="choice">
      <legend>{t("tool")}</legend>
      {TOOLS.map((name) => (
        <button
          key={name}
          type="button"
          aria-label={t(`tool.${name}`)}
          aria-pressed={name === tool}
          onClick={() => onPick(name)}
        >
          {GLYPHS[name] ? <span class={`c-${name}`}>{GLYPHS[name]}</span> : t(`tool.${name}`)}
        </button>
      ))}
      <Action label={t("wipe")} onPress={onWipe} />
    </fieldset>
  );
}

import { assets, loadAsset } from "./assets.ts";
import { translator } from "./experiment.ts";
import type { Translate } from "./lesson.ts";
import { useAwaited } from "./loading.ts";

export function toolStrings(tool: string, language: string): Translate {
  return translator(assets().texts[`${language}/${tool}`].strings);
}

/** The strings of web/site/strings/<tool>, once they have loaded. */
export function useToolStrings(tool: string, language: string): Translate | undefined {
  const path = `text/${language}/${tool}.js`;
  return useAwaited(() => loadAsset(path).then(() => toolStrings(tool, language)), path).value;
}

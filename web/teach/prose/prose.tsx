import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { assets, loadAsset, useAwaited } from "../../kit/host.ts";
import type { Rendering } from "./render.ts";

export type RenderProse = (source: string, rendering?: Rendering) => string;

/** The renderer is as large as the engine's JavaScript, so plain text does without it. */
export function hasMarkup(text: string): boolean {
  return /[\\`*_[$&~|]|<\w+[:@]|^(\s*([#>+=-]|\d+[.)](\s|$))| {4}|\t)/m.test(text);
}

export async function loadRenderer(): Promise<RenderProse> {
  await loadAsset("prose.js");
  return (assets().modules.prose as { renderProse: RenderProse }).renderProse;
}

/** An instructor's text. It shows as it was typed until the renderer has come. */
export function Prose({ text, isInline }: { text: string; isInline?: boolean }): JSX.Element {
  const isMarked = hasMarkup(text);
  const load = async () => (isMarked ? loadRenderer() : undefined);
  const render = useAwaited(load, String(isMarked)).value;
  const html = useMemo(() => render?.(text, { isInline }), [render, text, isInline]);
  const Tag = isInline ? "span" : "div";
  if (html === undefined) {
    return (
      <Tag key="plain" class="written plain">
        {text}
      </Tag>
    );
  }
  return <Tag key="rendered" class="written" dangerouslySetInnerHTML={{ __html: html }} />;
}

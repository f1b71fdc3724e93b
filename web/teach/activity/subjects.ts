import {
  type Awaited,
  assets,
  lessonFiles,
  loadAsset,
  sharedEngine,
  useAwaited,
} from "../../kit/host.ts";
import { type Arrange, arranger } from "./arrangement.ts";
import type { Step } from "./format.ts";

const arrangers = new Map<string, Arrange>();

/** Fetches the lessons of these steps. What a page has measured serves every part of it. */
export async function loadArranger(steps: Step[], language: string): Promise<Arrange> {
  const files = steps.flatMap(({ lesson }) => lessonFiles(lesson, language));
  const [engine] = await Promise.all([sharedEngine(), ...files.map(loadAsset)]);
  const { lessons, texts } = assets();
  const arrange =
    arrangers.get(language) ??
    arranger((slug) => ({ lesson: lessons[slug], text: texts[`${language}/${slug}`], engine }));
  arrangers.set(language, arrange);
  return arrange;
}

export function useArranger(steps: Step[], language: string): Awaited<Arrange> {
  const slugs = [...new Set(steps.map(({ lesson }) => lesson))].sort();
  return useAwaited(() => loadArranger(steps, language), slugs.join());
}

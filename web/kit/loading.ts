import { useEffect, useState } from "preact/hooks";
import type { Engine } from "../api/index.ts";
import { assets, loadAsset } from "./assets.ts";
import { Experiment } from "./experiment.ts";

let engine: Promise<Engine> | undefined;

/** One engine serves every figure of a page. */
export function sharedEngine(): Promise<Engine> {
  engine ??= loadAsset("engine.js").then(() => assets().api().createEngine());
  return engine;
}

export function lessonFiles(slug: string, language: string): string[] {
  return [`lessons/${slug}.js`, `text/${language}/${slug}.js`];
}

export async function loadLesson(slug: string, language: string): Promise<void> {
  await Promise.all(lessonFiles(slug, language).map(loadAsset));
}

export async function openLesson(slug: string, language: string): Promise<Experiment> {
  const [started] = await Promise.all([sharedEngine(), loadLesson(slug, language)]);
  const { lessons, texts } = assets();
  return new Experiment(lessons[slug], texts[`${language}/${slug}`], started);
}

export interface Awaited<T> {
  value?: T;
  error?: Error;
}

/** Neither a value nor an error while the work for the present `key` is under way. */
export function useAwaited<T>(work: () => Promise<T>, key: string): Awaited<T> {
  const [settled, setSettled] = useState<Awaited<T> & { key?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    work().then(
      (value) => isCurrent && setSettled({ key, value }),
      (error) => isCurrent && setSettled({ key, error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [key]);
  return settled.key === key ? settled : {};
}

import type { createEngine } from "../api/index.ts";
import type { Lesson, LessonText } from "./lesson.ts";

export interface Editor {
  setCode(code: string): void;
}

/** Only classic scripts load on every host, so each asset adds itself to one global. */
export interface Assets {
  /** The engine's whole bundle is this function, so that a worker can be made from its text. */
  api(): { createEngine: typeof createEngine };
  lessons: Record<string, Lesson>;
  /** By "<language>/<slug>". */
  texts: Record<string, LessonText & { code: string }>;
  edit(parent: HTMLElement, code: string, name: string, onChange: (code: string) => void): Editor;
  /** What lesson scripts import. */
  modules: Record<string, object>;
  /** The URL of the folder of assets. */
  folder: string;
}

export function assets(): Assets {
  return (globalThis as unknown as { linlabAssets: Assets }).linlabAssets;
}

const requested = new Map<string, Promise<void>>();

export function loadAsset(path: string): Promise<void> {
  const loading =
    requested.get(path) ??
    new Promise<void>((resolve, reject) => {
      const script = document.createElement("script");
      script.src = new URL(path, assets().folder).href;
      script.onload = () => resolve();
      script.onerror = () => {
        requested.delete(path);
        reject(new Error(`${path} did not load.`));
      };
      document.head.append(script);
    });
  requested.set(path, loading);
  return loading;
}

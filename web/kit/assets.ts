import type { createEngine } from "../api/index.ts";
import type { Lesson, LessonText } from "./lesson.ts";

export interface Editor {
  setCode(code: string): void;
  /** Takes the focus, with this range selected. */
  focus(from: number, to: number): void;
}

/** Only classic scripts load on every host, so each asset adds itself to one global. */
export interface Assets {
  /** Each script that has run, by path. Its text is how an exported file gets a copy of it. */
  scripts: Record<string, () => void>;
  loading: Record<string, Promise<void> | undefined>;
  /** The URL of the folder of assets; empty in an exported file that knows of no site. */
  folder: string;
  /** The engine's whole bundle is this function, so that a worker can be made from its text. */
  api(): { createEngine: typeof createEngine };
  lessons: Record<string, Lesson>;
  /** By "<language>/<slug>". */
  texts: Record<string, LessonText>;
  edit(parent: HTMLElement, code: string, name: string, onChange: (code: string) => void): Editor;
  /** What other scripts import. */
  modules: Record<string, object>;
}

export function assets(): Assets {
  return (globalThis as unknown as { linlabAssets: Assets }).linlabAssets;
}

export async function loadAsset(path: string): Promise<void> {
  const { scripts, loading, folder } = assets();
  if (path in scripts) return;
  loading[path] ??= new Promise<void>((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(path, folder).href;
    script.charset = "utf-8";
    script.onload = () => resolve();
    script.onerror = () => {
      loading[path] = undefined;
      reject(new Error(`${path} did not load.`));
    };
    document.head.append(script);
  });
  return loading[path];
}

/** The address of a file of the site, such as "en/kernels.html"; empty if no site is known. */
export function siteAddress(path: string): string {
  const { folder } = assets();
  return folder && new URL(`../${path}`, folder).href;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

/** Runs scripts of the built site here, so the command marks with the very code that students ran. */
export function runScripts(site: string, paths: string[]): void {
  const folder = join(site, "assets");
  const global = globalThis as { linlabAssets?: object };
  global.linlabAssets ??= { scripts: {}, loading: {}, lessons: {}, texts: {}, folder };
  for (const path of new Set(paths)) {
    const filename = join(folder, path);
    runInThisContext(readFileSync(filename, "utf8"), { filename });
  }
}

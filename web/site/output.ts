import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { JSX } from "preact";
import { render } from "preact-render-to-string";
import { registered } from "./scripts.ts";

/** A site's folder, emptied and ready to be written. */
export class Output {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    rmSync(folder, { recursive: true, force: true });
  }

  file(path: string, content: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  page(path: string, page: JSX.Element): void {
    this.file(path, `<!doctype html>${render(page)}`);
  }

  /** By their paths within the assets folder. */
  scripts(scripts: Record<string, string>): void {
    for (const [path, code] of Object.entries(scripts)) {
      this.file(`assets/${path}`, registered(path, code));
    }
  }
}

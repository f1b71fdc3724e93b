import { type ComponentChild, render } from "preact";
import { sharedEngine, toolStrings } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";

/** Fills a tool's page with what `make` makes of its address, now and whenever that changes. */
export function runTool(
  name: string,
  make: (language: string, t: Translate) => Promise<ComponentChild> | ComponentChild,
): void {
  const root = document.documentElement;
  const language = root.lang.slice(0, 2);
  const place = document.querySelector("[data-tool]") as HTMLElement;
  async function start(): Promise<void> {
    const content = await make(language, toolStrings(name, language));
    render(null, place);
    render(content, place);
    root.dataset.engine = await sharedEngine().then(
      () => "ready",
      () => "unavailable",
    );
  }
  void start();
  addEventListener("hashchange", start);
}

export function inAddress(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

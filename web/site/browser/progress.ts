import { recall, remember } from "../../kit/host.ts";

/** Notes a visit to this page, and ticks the visited pages in the contents. */
export function recordProgress(slug: string): void {
  const visited = new Set([...(recall("visited")?.split(" ") ?? []), slug]);
  remember("visited", [...visited].join(" "));
  for (const link of document.querySelectorAll<HTMLElement>("[data-slug]")) {
    link.classList.toggle("visited", visited.has(link.dataset.slug ?? ""));
  }
}

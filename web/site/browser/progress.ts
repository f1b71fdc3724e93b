import { AS_TEXT, recall, remember, SavedWork } from "../../kit/host.ts";
import { searchFor } from "./place.ts";

/** Slugs in the order of their first visits, with spaces between. */
const visited = new SavedWork({ key: "visited", initial: "", spelling: AS_TEXT });

function slugsIn(list = ""): string[] {
  return list.split(" ").filter(Boolean);
}

function showProgress(): void {
  const seen = new Set(slugsIn(visited.value));
  for (const link of document.querySelectorAll<HTMLElement>("[data-slug]")) {
    link.classList.toggle("visited", seen.has(link.dataset.slug ?? ""));
  }
  for (const tally of document.querySelectorAll<HTMLElement>("[data-progress]")) {
    const { progress, wording = "" } = tally.dataset;
    const slugs = slugsIn(progress);
    const count = slugs.filter((slug) => seen.has(slug)).length;
    tally.textContent = count > 0 ? wording.replace("#", String(count)) : "";
    tally.classList.toggle("complete", count === slugs.length);
  }
}

/** Notes a visit to a lesson, and shows which pages have had one, in any tab. */
export function recordProgress(slug?: string): void {
  const add = (): void => {
    if (slug) visited.update((list) => [...new Set([...slugsIn(list), slug])].join(" "));
  };
  add();
  showProgress();
  visited.subscribe(() => {
    // Tabs that open at the same moment may write over each other. A cleared list stays cleared.
    if (visited.value !== "") queueMicrotask(add);
    showProgress();
  });
}

export function recordPlace(slug: string, place: string): void {
  remember("place", `${slug} ${place}`);
}

/** Turns the home page's "Start here" into the way back to the last lesson read. */
export function offerToContinue(): void {
  const card = document.querySelector<HTMLAnchorElement>("a.continue");
  if (!card) return;
  const links = [...document.querySelectorAll<HTMLElement>("[data-slug]")];
  const titles = new Map(links.map((link) => [link.dataset.slug, link.textContent]));
  const offer = (): void => {
    const stops = [...slugsIn(visited.value), recall("place") ?? ""].map(slugsIn);
    const [slug, place = ""] = stops.findLast(([page]) => titles.has(page)) ?? [];
    if (!slug) return;
    card.href = `${slug}.html${searchFor(place)}`;
    card.children[0].textContent = card.dataset.wording ?? "";
    card.children[1].textContent = titles.get(slug) ?? "";
  };
  offer();
  for (const type of ["storage", "pageshow"]) addEventListener(type, offer);
}

// What a page does for its reader, whether or not the engine starts.
import { dockFigure } from "./dock.ts";
import { followPlace } from "./place.ts";
import { offerToContinue, recordPlace, recordProgress } from "./progress.ts";

const { embed, lesson } = document.documentElement.dataset;
const stage = document.querySelector<HTMLElement>(".stage");
const reading = document.querySelector<HTMLElement>(".reading");

if (!embed) {
  recordProgress(reading ? lesson : undefined);
  offerToContinue();
  followPlace((place) => reading && lesson && recordPlace(lesson, place));
  if (stage && reading) dockFigure(stage, reading);
}

// For a browser whose stylesheet cannot open a fold on paper.
addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll<HTMLDetailsElement>("details:not([open])");
  const setOpen = (isOpen: boolean): void => {
    for (const fold of closed) fold.open = isOpen;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});

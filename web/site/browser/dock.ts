// On a narrow screen the figure docks at the bottom while the reader is in the text.
import { recall, remember } from "../../kit/host.ts";

/** Whatever changes the figure from within the text. */
const DRIVERS = "[data-show], .checks button, .question button, [data-submit]";
/** The figure docks when no more than its last row of buttons is left on the screen. */
const LAST_ROW = 48;

export function dockFigure(stage: HTMLElement, reading: HTMLElement): void {
  const toggle = stage.querySelector(".dock-toggle") as HTMLElement;
  let isOpen = recall("dock") !== "away";
  let isAskedFor = false;

  function shouldDock(): boolean {
    if (getComputedStyle(stage).position === "sticky") return false;
    if (stage.querySelector(".projector")) return false;
    const hasLeft =
      stage.getBoundingClientRect().bottom < (isAskedFor ? innerHeight * 0.6 : LAST_ROW);
    return hasLeft && reading.getBoundingClientRect().bottom > innerHeight / 4;
  }

  function update(): void {
    const isDocked = shouldDock();
    isAskedFor &&= isDocked;
    if (isDocked !== "dock" in stage.dataset) {
      // The figure's place keeps its height, so the text stays where it is.
      stage.style.setProperty("--held", `${stage.getBoundingClientRect().height}px`);
    }
    if (!isDocked) delete stage.dataset.dock;
    else stage.dataset.dock = isOpen ? "open" : "away";
    toggle.setAttribute("aria-expanded", String(isOpen));
  }

  toggle.addEventListener("click", () => {
    isOpen = !isOpen;
    remember("dock", isOpen ? null : "away");
    update();
  });
  reading.addEventListener("click", ({ target }) => {
    if (!(target as Element).closest(DRIVERS)) return;
    isOpen = true;
    isAskedFor = true;
    update();
  });
  // The projector may have been turned on or off.
  stage.addEventListener("click", () => requestAnimationFrame(update));
  for (const type of ["scroll", "resize"]) addEventListener(type, update, { passive: true });
  update();
}

// On a narrow screen the figure docks at the bottom while the reader is in the text.
import { recall, remember } from "../../kit/host.ts";

/** Whatever changes the figure from within the text. */
const DRIVERS = "[data-show], .checks button, .question button, [data-submit]";
/** The figure docks when no more than its last row of buttons is left on the screen. */
const LAST_ROW = 48;
/** By then a change is drawn, and most of its transition is still to come. */
const DRAWN_MS = 60;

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

  /** Turns to the chart that the scene is about, or else to the first that is about to change. */
  function followChange(scene = ""): void {
    const charts = (): HTMLElement[] => [...stage.querySelectorAll<HTMLElement>(".chart")];
    const before = charts().map((chart) => chart.innerHTML);
    setTimeout(() => {
      const chart =
        charts()[JSON.parse(reading.dataset.charts ?? "{}")[scene]] ??
        charts().find((chart, i) => chart.innerHTML !== before[i]);
      chart?.closest(".figure")?.scrollTo(chart.offsetLeft - 8, 0);
    }, DRAWN_MS);
  }

  toggle.addEventListener("click", () => {
    isOpen = !isOpen;
    remember("dock", isOpen ? null : "away");
    update();
  });
  function onClick({ target }: Event): void {
    const driver = (target as Element).closest<HTMLElement>(DRIVERS);
    if (!driver) return;
    isOpen = true;
    isAskedFor = true;
    update();
    if (stage.dataset.dock) followChange(driver.dataset.show);
  }
  reading.addEventListener("click", onClick, true);
  // The projector may have been turned on or off.
  stage.addEventListener("click", () => requestAnimationFrame(update));
  for (const type of ["scroll", "resize"]) addEventListener(type, update, { passive: true });
  update();
}

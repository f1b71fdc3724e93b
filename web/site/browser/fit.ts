// Shares out the screen's height among the charts of a figure that stands beside its text.

const MASTHEAD = 56;
const MARGIN = 8;
/** Kept free for a line of text that comes and goes. */
const LINE = 22;
/** A figure that has become this much lower may have room for a better setting. */
const SLACK = 120;

/** Factors for the panels' least width and the charts' height, the roomiest first. */
const SETTINGS = [
  ...[1, 0.9, 0.8, 0.7].map((squeeze) => [1, squeeze]),
  ...[1, 0.9, 0.8, 0.7].map((squeeze) => [0.8, squeeze]),
  ...[1, 0.8, 0.7, 0.62, 0.55, 0.48, 0.42].map((squeeze) => [0.7, squeeze]),
];

function watch(stage: HTMLElement): void {
  const height = (): number => stage.querySelector<HTMLElement>(".figure")?.offsetHeight ?? 0;
  const isBeside = (): boolean =>
    getComputedStyle(stage).position === "sticky" && !stage.querySelector(".projector");
  let fittedHeight = 0;
  let top = 0;
  const unused = (above: number): number => innerHeight - above - height() - 2 * MARGIN;

  /** A change restyles the whole figure, and 1 is what the stylesheet starts with. */
  function setFactor(name: string, factor: number): void {
    stage.style.setProperty(name, factor === 1 ? null : String(factor));
  }

  function fit(): void {
    if (!isBeside()) return;
    for (const [narrow, squeeze] of SETTINGS) {
      setFactor("--fitted-narrow", narrow);
      setFactor("--fitted-squeeze", squeeze);
      // To be whole under the masthead too is worth only a little of the charts' height.
      if (unused(squeeze > 0.7 ? MASTHEAD : LINE) >= 0) break;
    }
    fittedHeight = height();
    // Where there is room, the figure stays exactly where the page opened with it.
    top = Math.max(Math.min(unused(LINE), MASTHEAD), 0);
    stage.style.setProperty("--fitted-top", `${top}px`);
  }

  // Axes hold still during a drag.
  let isPressed = false;
  function refit(): void {
    if (!isPressed && (unused(top) < 0 || height() < fittedHeight - SLACK)) fit();
  }

  fit();
  addEventListener("resize", fit);
  const observer = new ResizeObserver(() => requestAnimationFrame(refit));
  observer.observe(stage.querySelector("[data-figure]") as HTMLElement);
  // A sheet opens under the figure, which may already fill the column.
  stage.addEventListener(
    "click",
    async () => {
      const known = stage.querySelector(".sheet");
      await new Promise(requestAnimationFrame);
      if (!known) stage.querySelector(".sheet")?.scrollIntoView({ block: "nearest" });
    },
    true,
  );
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    const onPointer = (): void => {
      isPressed = type === "pointerdown";
      requestAnimationFrame(refit);
    };
    addEventListener(type, onPointer, true);
  }
}

/** Starts in the first frame that has the whole figure, before that frame is painted. */
export function fitStage(): void {
  const stage = document.querySelector(".reading")?.previousElementSibling;
  if (stage) watch(stage as HTMLElement);
  else if (document.readyState === "loading") requestAnimationFrame(fitStage);
}

// Shares out the screen's height among the charts of a figure that stands beside its text.

/** The masthead above the figure, and a margin below. */
const SPARE = 68;
/** With this much height unused, a roomier setting is worth a try. */
const SLACK = 120;

/** Factors for the panels' least width and the charts' height, the roomiest first. */
const SETTINGS = [
  ...[1, 0.9, 0.8, 0.7].map((squeeze) => [1, squeeze]),
  ...[1, 0.9, 0.8, 0.7, 0.62, 0.55].map((squeeze) => [0.8, squeeze]),
  ...[0.8, 0.62, 0.5, 0.42].map((squeeze) => [0.7, squeeze]),
];

function watch(stage: HTMLElement): void {
  const unused = (): number =>
    innerHeight - SPARE - (stage.querySelector<HTMLElement>(".figure")?.offsetHeight ?? 0);

  function fit(): void {
    if (stage.querySelector(".projector")) return;
    if (getComputedStyle(stage).position !== "sticky") return;
    for (const [narrow, squeeze] of SETTINGS) {
      stage.style.setProperty("--fitted-narrow", String(narrow));
      stage.style.setProperty("--fitted-squeeze", String(squeeze));
      if (unused() >= 0) return;
    }
  }

  // Axes hold still during a drag, and for a line of text more or less.
  let isPressed = false;
  let fittedAt = 0;
  function refit(): void {
    const left = unused();
    if (isPressed || (left > -SPARE / 2 && left < fittedAt + SLACK)) return;
    fitAfresh();
  }
  function fitAfresh(): void {
    fit();
    fittedAt = unused();
  }

  fitAfresh();
  addEventListener("resize", fitAfresh);
  const observer = new ResizeObserver(() => requestAnimationFrame(refit));
  observer.observe(stage.querySelector("[data-figure]") as HTMLElement);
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

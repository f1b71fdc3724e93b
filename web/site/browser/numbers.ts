import { type Experiment, refresher } from "../../kit/host.ts";
import { afterGesture } from "./after-gesture.ts";

/**
 * Keeps the article's numbers up to date. A changed number lays out its paragraph again, so during
 * a gesture those that are off the screen wait for its end.
 */
export function connectNumbers(experiment: Experiment): void {
  const blocks = new Map<Element, () => void>();
  const offScreen = new Set<Element>();
  const observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting) offScreen.add(target);
      else if (offScreen.delete(target)) blocks.get(target)?.();
    }
  });
  for (const block of document.querySelectorAll(".prose > *")) {
    const spans = block.querySelectorAll<HTMLElement>("[data-live]");
    if (spans.length === 0) continue;
    const refresh = refresher(spans);
    blocks.set(block, () => refresh(experiment.numbers));
    observer.observe(block);
  }

  function update(isInGesture = false): void {
    for (const [block, refresh] of blocks) if (!(isInGesture && offScreen.has(block))) refresh();
  }
  const catchingUp = afterGesture(update);
  experiment.subscribe(() => {
    const isInGesture = experiment.gestures.open !== undefined;
    update(isInGesture);
    if (isInGesture) catchingUp.plan();
  });
}

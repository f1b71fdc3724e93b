import type { Experiment } from "../../kit/host.ts";

/** Makes each driving phrase a button. Until the figure is live they are plain text. */
export function connectPhrases(experiment: Experiment, onShow: () => void): void {
  const phrases = document.querySelectorAll<HTMLElement>("[data-show]");
  for (const phrase of phrases) {
    // A button element would not wrap with the text around it.
    phrase.setAttribute("role", "button");
    phrase.tabIndex = 0;
    phrase.addEventListener("click", () => {
      experiment.show(phrase.dataset.show);
      onShow();
    });
    phrase.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      phrase.click();
    });
  }
  experiment.subscribe(() => {
    for (const phrase of phrases) {
      phrase.classList.toggle("showing", phrase.dataset.show === experiment.scene);
    }
  });
}

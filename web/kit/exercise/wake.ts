import { assets, loadAsset } from "../assets.ts";
import type { Experiment } from "../experiment.ts";
import { recall } from "../saving/storage.ts";
import { draftKey } from "./library.ts";

/** Brings the form that the page's HTML holds to life. main.tsx provides it. */
export type Mount = (form: HTMLElement, id: string, of: Experiment, isSubmitted: boolean) => void;

function wake(section: HTMLElement, opening: Promise<Experiment>): void {
  const id = section.dataset.exercise ?? "";
  const form = section.querySelector("[data-form]") as HTMLElement;
  const waiting = new AbortController();
  let isSubmitted = false;

  async function load(): Promise<void> {
    const experiment = await opening;
    const strings = `text/${experiment.text.language}/exercises.js`;
    const files = ["exercise.js", "catalogue.js", `exercises/${id}.js`, strings];
    await Promise.all(files.map(loadAsset));
    if (waiting.signal.aborted) return;
    waiting.abort();
    nearing.disconnect();
    section.classList.remove("unloaded");
    (assets().modules.mountExercise as Mount)(form, id, experiment, isSubmitted);
  }

  // After a failure, the next touch tries again.
  const start = (): void => void load().catch(() => section.classList.add("unloaded"));
  function onTouch({ type, target }: Event): void {
    isSubmitted ||= type === "click" && (target as Element).matches("[data-submit]");
    start();
  }
  for (const type of ["focusin", "click"]) form.addEventListener(type, onTouch, waiting);
  const nearing = new IntersectionObserver(
    (entries) => entries.some(({ isIntersecting }) => isIntersecting) && start(),
    { rootMargin: "300px" },
  );
  nearing.observe(form);
  if (recall(draftKey(id)) !== null) start();
}

/** Loads each exercise of the page once the reader nears it, touches it or has work in it. */
export function wakeExercises(opening: Promise<Experiment>): void {
  const asked = new URLSearchParams(location.search).get("exercise");
  for (const section of document.querySelectorAll<HTMLElement>("[data-exercise]")) {
    wake(section, opening);
    if (section.dataset.exercise !== asked) continue;
    // Once the figure has its real size, which moves all below it.
    const reveal = (): void => section.scrollIntoView();
    opening.then(reveal, reveal);
  }
}

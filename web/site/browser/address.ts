import { type Experiment, readFragment, writeFragment } from "../../kit/host.ts";

/** Safari refuses more than a few history changes a second. */
const PAUSE_MS = 250;

function withState(address: string, { lesson, state }: Experiment): string {
  const url = new URL(address);
  url.hash = writeFragment(lesson, state);
  return url.href;
}

function openLink(experiment: Experiment): void {
  const state = readFragment(experiment.lesson, location.hash.slice(1));
  if (state && experiment.load(state)) return;
  experiment.load();
  experiment.explain(experiment.t("damagedLink"));
}

/** Keeps the figure's state in the page's address, and in the link to the other language. */
export function followAddress(experiment: Experiment): void {
  if (location.hash) openLink(experiment);
  addEventListener("hashchange", () => openLink(experiment));

  const updateLinks = (): void => {
    for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-keeps-state]")) {
      link.href = withState(link.href, experiment);
    }
  };
  updateLinks();
  let timer: ReturnType<typeof setTimeout>;
  let { state } = experiment;
  experiment.subscribe(() => {
    if (experiment.state === state) return;
    state = experiment.state;
    updateLinks();
    clearTimeout(timer);
    const record = (): void => history.replaceState(null, "", withState(location.href, experiment));
    timer = setTimeout(record, PAUSE_MS);
  });
}

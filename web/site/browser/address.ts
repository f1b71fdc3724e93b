import { onStateChange } from "../../embed/host-state.ts";
import { type Experiment, keepFragment, readFragment, writeFragment } from "../../kit/host.ts";

/** Safari refuses more than a few history changes a second. */
const PAUSE_MS = 250;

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

  // An embedded page's address holds the instructor's setup, which must outlast a Back.
  if ("embed" in document.documentElement.dataset) return;
  const address = new URL(location.href);
  let timer: ReturnType<typeof setTimeout>;
  keepFragment(writeFragment(experiment.lesson, experiment.state));
  onStateChange(experiment, () => {
    address.hash = writeFragment(experiment.lesson, experiment.state);
    keepFragment(address.hash);
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", address), PAUSE_MS);
  });
}

// A lesson's figure outlasts the page in three places: the address, for links; the browser's
// storage, for a later visit; and the tab's own storage, since the address may lag behind.
import * as v from "valibot";
import {
  AS_TEXT,
  defaults,
  type Experiment,
  keepFragment,
  readFragment,
  recall,
  remember,
  SavedWork,
  writeFragment,
} from "../../kit/host.ts";
import { afterGesture } from "./after-gesture.ts";

/** Safari throws at the 101st change of the address in 30 seconds. */
const PAUSE_MS = 350;

/** A tab's figure, and the last two fragments of its address: a reload may have left with either. */
const TabRecord = v.object({ figure: v.string(), addresses: v.array(v.string()) });

function fragmentInAddress(): string {
  return location.hash.slice(1);
}

/** The figure that this tab showed, if the reader has reloaded or come back to it. */
function recallTab(key: string): string | undefined {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (arrival?.type === "navigate") return undefined;
  try {
    const stored = JSON.parse(recall(key, "sessionStorage") ?? "");
    const { figure, addresses } = v.parse(TabRecord, stored);
    return addresses.includes(fragmentInAddress()) ? figure : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the way to put a fragment in the address, which is at once unless it has just changed. */
function addressWriter(tabKey: string): (figure: string) => void {
  const record = { figure: "", addresses: [fragmentInAddress()] };
  const rememberTab = (): boolean => remember(tabKey, JSON.stringify(record), "sessionStorage");
  let isResting = false;

  function write(): void {
    isResting = record.figure !== fragmentInAddress();
    if (!isResting) return;
    setTimeout(write, PAUSE_MS);
    const address = new URL(location.href);
    address.hash = record.figure;
    try {
      history.replaceState(history.state, "", address);
    } catch {
      return;
    }
    record.addresses = [record.figure, record.addresses[0]];
    rememberTab();
  }

  return (figure) => {
    record.figure = figure;
    rememberTab();
    keepFragment(figure);
    if (!isResting) write();
  };
}

function open(experiment: Experiment, fragment: string): boolean {
  const state = readFragment(experiment.lesson, fragment);
  return state !== null && experiment.load(state);
}

function openLink(experiment: Experiment, fragment = fragmentInAddress()): boolean {
  if (open(experiment, fragment)) return true;
  experiment.load();
  experiment.explain(experiment.t("damagedLink"));
  return false;
}

/** An embedded page's address holds the instructor's setup, so it is read and never written. */
export function followSetup(experiment: Experiment): void {
  const begin = (): void => {
    if (location.hash || experiment.history.canUndo) openLink(experiment);
    experiment.beginHere();
  };
  begin();
  addEventListener("hashchange", begin);
}

/** Opens the link's figure or else the reader's last, with what came before it left to undo. */
function resume(experiment: Experiment, work: SavedWork<string>, ofTab?: string): void {
  const { lesson, history } = experiment;
  const [saved, linked] = [work.value, ofTab ?? fragmentInAddress()];
  const earlier = work.history.canUndo ? [work.history.undo(saved), saved] : [saved];
  if (ofTab === undefined && linked === "") {
    if (saved && open(experiment, saved)) experiment.explain(experiment.t("resumed"));
  } else if (openLink(experiment, linked) && ofTab === undefined) {
    work.replace(writeFragment(lesson, experiment.settled));
  }

  history.clear();
  const shown = writeFragment(lesson, experiment.settled);
  for (const fragment of earlier.filter((other) => other !== shown)) {
    const state = readFragment(lesson, fragment);
    if (state) history.record({ ...defaults(lesson), ...state });
  }
}

export function keepFigure(experiment: Experiment): SavedWork<string> {
  const { lesson, text } = experiment;
  const key = `figure:${text.slug}`;
  const work = new SavedWork({ key, initial: "", spelling: AS_TEXT, perTab: true });
  resume(experiment, work, recallTab(key));

  const writeAddress = addressWriter(key);
  const opened = writeFragment(lesson, experiment.settled);
  // A damaged link stays in the address, where it can be mended.
  if (opened !== "" || readFragment(lesson, fragmentInAddress())) writeAddress(opened);

  let state = experiment.settled;
  let wasScene = false;
  function keep(isScene = false): void {
    const fragment = writeFragment(lesson, state);
    // What a scene, a link or Reset replaces can be brought back even after a reload.
    if (isScene && !wasScene) work.replace(fragment);
    else work.set(fragment, "figure");
    wasScene = isScene;
    writeAddress(fragment);
  }
  const keeping = afterGesture(keep);
  experiment.subscribe(() => {
    if (experiment.settled === state) return;
    const isInGesture = experiment.gestures.open !== undefined;
    if (!isInGesture) keeping.finish();
    state = experiment.settled;
    if (isInGesture) keeping.plan();
    else keep(experiment.scene !== undefined);
  });
  addEventListener("hashchange", () => openLink(experiment));
  return work;
}

// Brings a prerendered lesson page to life.
import { type JSX, render } from "preact";
import { connectFrame, tellParent } from "../../embed/frame.ts";
import { FullPageLink } from "../../embed/full-page-link.tsx";
import {
  Cell,
  Checks,
  DataExport,
  type Experiment,
  ExperimentContext,
  Figure,
  loadAsset,
  openLesson,
  PresentedFigure,
  Questions,
  refresh,
  Tasks,
} from "../../kit/host.ts";
import { followAddress } from "./address.ts";
import { recordProgress } from "./progress.ts";

const root = document.documentElement;
const slug = root.dataset.lesson ?? "";
const embeddedParts = root.dataset.embed?.split(" ");

function showFigure(): void {
  document.querySelector("[data-figure]")?.scrollIntoView({ block: "center" });
}

function mountIslands(experiment: Experiment): void {
  const islands: Record<string, JSX.Element> = {
    figure:
      slug === "index" ? (
        <Figure />
      ) : (
        <PresentedFigure>{embeddedParts && <FullPageLink />}</PresentedFigure>
      ),
    tasks: <Tasks />,
    checks: <Checks onShow={showFigure} />,
    questions: <Questions onAnswer={(answer) => tellParent("answer", answer)} />,
    cell: <Cell />,
    data: <DataExport />,
  };
  for (const place of document.querySelectorAll<HTMLElement>("[data-island]")) {
    const part = place.closest<HTMLElement>("[data-part]")?.dataset.part ?? "";
    if (embeddedParts && !embeddedParts.includes(part)) continue;
    const island = islands[place.dataset.island ?? ""];
    place.replaceChildren();
    render(
      <ExperimentContext.Provider value={experiment}>{island}</ExperimentContext.Provider>,
      place,
    );
  }
}

async function start(): Promise<void> {
  const experiment = await openLesson(slug, root.lang.slice(0, 2));
  const numbers = document.querySelectorAll<HTMLElement>(".prose [data-live]");
  experiment.subscribe(() => refresh(numbers, experiment.numbers));
  followAddress(experiment);
  // An instructor's embedded setup is what Reset returns to.
  if (embeddedParts) experiment.home = experiment.state;
  mountIslands(experiment);
  connectFrame(experiment);
}

if (!embeddedParts) recordProgress(slug);
start()
  .then(
    () => root.setAttribute("data-engine", "ready"),
    (error) => {
      root.setAttribute("data-engine", "unavailable");
      console.warn(error);
    },
  )
  // The fonts lay every formula out again, so the figure comes to life first.
  .then(() => loadAsset("fonts.js"));

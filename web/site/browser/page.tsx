// Brings a prerendered lesson page to life.
import { type JSX, render } from "preact";
import { connectFrame, tellParent } from "../../embed/frame.ts";
import { FullPageLink } from "../../embed/full-page-link.tsx";
import {
  addressOf,
  Cell,
  Checks,
  DataExport,
  type Experiment,
  ExperimentContext,
  Figure,
  NotSaving,
  openLesson,
  PresentedFigure,
  Questions,
  type SavedWork,
  Tasks,
  useChangesOf,
  useExperiment,
  wakeExercises,
} from "../../kit/host.ts";
import { followSetup, keepFigure } from "./address.ts";
import { connectNumbers } from "./numbers.ts";
import { connectPhrases } from "./phrases.ts";

const root = document.documentElement;
const slug = root.dataset.lesson ?? "";
const embeddedParts = root.dataset.embed?.split(" ");

/** On its own page the figure is beside the text, or docks. */
function showFigure(): void {
  if (embeddedParts) document.querySelector("[data-figure]")?.scrollIntoView({ block: "nearest" });
}

function SavingNotice({ work }: { work: SavedWork<string> }): JSX.Element | null {
  const experiment = useExperiment();
  useChangesOf(work);
  if (work.isSaving || work.value === "") return null;
  return <NotSaving name={`${slug}-link.txt`} content={addressOf(experiment)} t={experiment.t} />;
}

function mountIslands(experiment: Experiment, work?: SavedWork<string>): void {
  const islands: Record<string, JSX.Element> = {
    figure: (
      <>
        {slug === "index" ? (
          <Figure />
        ) : (
          <PresentedFigure>{embeddedParts && <FullPageLink />}</PresentedFigure>
        )}
        {work && <SavingNotice work={work} />}
      </>
    ),
    tasks: <Tasks />,
    checks: <Checks onShow={showFigure} />,
    questions: (
      <Questions
        isFigureInView={!embeddedParts}
        onAnswer={(answer) => tellParent("answer", answer)}
      />
    ),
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

async function start(): Promise<Experiment> {
  const experiment = await openLesson(slug, root.lang.slice(0, 2));
  connectNumbers(experiment);
  if (embeddedParts) followSetup(experiment);
  mountIslands(experiment, embeddedParts ? undefined : keepFigure(experiment));
  connectPhrases(experiment, showFigure);
  connectFrame(experiment);
  return experiment;
}

const opening = start();
wakeExercises(opening);
opening.then(
  () => root.setAttribute("data-engine", "ready"),
  (error) => {
    root.setAttribute("data-engine", "unavailable");
    console.warn(error);
  },
);

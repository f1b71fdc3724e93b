// Brings a prerendered lesson page to life.
import { type JSX, render } from "preact";
import {
  assets,
  Cell,
  Checks,
  DataExport,
  Experiment,
  ExperimentContext,
  Figure,
  Questions,
  refresh,
  Tasks,
} from "../../kit/host.ts";
import { followAddress } from "./address.ts";

const root = document.documentElement;
const slug = root.dataset.lesson ?? "";
const text = assets().texts[`${root.lang.slice(0, 2)}/${slug}`];

function showFigure(): void {
  document.querySelector("[data-figure]")?.scrollIntoView({ block: "center" });
}

function mountIslands(experiment: Experiment): void {
  const islands: Record<string, JSX.Element> = {
    figure: <Figure />,
    tasks: <Tasks />,
    checks: <Checks onShow={showFigure} />,
    questions: <Questions />,
    cell: <Cell slug={slug} original={text.code} />,
    data: <DataExport slug={slug} />,
  };
  for (const place of document.querySelectorAll<HTMLElement>("[data-island]")) {
    const island = islands[place.dataset.island ?? ""];
    place.replaceChildren();
    render(
      <ExperimentContext.Provider value={experiment}>{island}</ExperimentContext.Provider>,
      place,
    );
  }
}

async function start(): Promise<void> {
  const engine = await assets().api().createEngine();
  const experiment = new Experiment(assets().lessons[slug], text, engine);
  const numbers = document.querySelectorAll<HTMLElement>(".prose [data-live]");
  experiment.subscribe(() => refresh(numbers, experiment.numbers));
  followAddress(experiment);
  mountIslands(experiment);
}

start().then(
  () => {
    root.dataset.engine = "ready";
  },
  (error) => {
    root.dataset.engine = "unavailable";
    console.warn(error);
  },
);

import { render } from "preact-render-to-string";
import { Experiment, ExperimentContext, Figure } from "../kit/host.ts";

const CHART = /<div class="chart[ "][\s\S]*?<\/svg><\/div>/g;

function chartsOf(experiment: Experiment): string[] {
  const figure = render(
    <ExperimentContext.Provider value={experiment}>
      <Figure />
    </ExperimentContext.Provider>,
  );
  return figure.match(CHART) ?? [];
}

/**
 * For each scene, the place of the lesson's choice, or of the first chart that differs from the default
 * figure. A phone's dock turns to that chart, whatever else changes back from the scene before.
 */
export function chartsOfScenes({ lesson, text, engine }: Experiment): Record<string, number> {
  const skipSlowWork = () => (): void => {};
  const experiment = new Experiment(lesson, text, engine, skipSlowWork);
  const usual = chartsOf(experiment);
  const places = Object.keys(lesson.scenes ?? {}).map((scene) => {
    const chosen = lesson.sceneCharts?.[scene];
    if (chosen) return [scene, chosen - 1] as const;
    experiment.load(scene);
    return [scene, chartsOf(experiment).findIndex((chart, i) => chart !== usual[i])] as const;
  });
  return Object.fromEntries(places.filter(([, place]) => place >= 0));
}

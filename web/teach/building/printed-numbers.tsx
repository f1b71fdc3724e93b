import { renderToString } from "preact-render-to-string";
import { Experiment, ExperimentContext, Figure, parseAnswer } from "../../kit/host.ts";
import type { Arrangement } from "../activity/arrangement.ts";
import type { Step } from "../activity/format.ts";

const NUMBER = /[−-]?\d+(\.\d+)?(×10)?[⁻⁰¹²³⁴-⁹]*%?/g;
const SPOKEN = /\b(?:aria-label|aria-valuetext|title)="([^"]*)"/g;

/** Every number that a student finds at a step, in the prompt, on the figure or read aloud. */
export function printedNumbers(
  step: Step,
  arrangement: Arrangement,
  seed: number | null,
): number[] {
  const { lesson, text, engine } = arrangement.subject;
  const experiment = new Experiment(lesson, text, engine, () => () => {});
  experiment.conceal(step.conceal);
  experiment.load(arrangement.start(seed));
  experiment.hidden = step.hidden;
  const html = renderToString(
    <ExperimentContext.Provider value={experiment}>
      <Figure />
    </ExperimentContext.Provider>,
  );
  const words = html.replace(/<[^>]*>/g, (tag) => ` ${tag.match(SPOKEN)?.join(" ") ?? ""} `);
  return (`${step.prompt} ${words}`.match(NUMBER) ?? []).map(parseAnswer);
}

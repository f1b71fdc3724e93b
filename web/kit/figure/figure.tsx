import type { ComponentChildren, JSX } from "preact";
import { useLiveExperiment } from "../context.ts";
import type { Experiment } from "../experiment.ts";
import { Text } from "../text.tsx";
import { Control } from "./control.tsx";
import { Action } from "./parts.tsx";

function namesOfKind({ lesson }: Experiment, kind: string): string[] {
  return Object.keys(lesson.state).filter((name) => lesson.state[name].spec.kind === kind);
}

function drawNewSample(experiment: Experiment): void {
  const { state, lesson } = experiment;
  const seeds = namesOfKind(experiment, "seed").map((name) => [name, Number(state[name]) + 1]);
  const edits = namesOfKind(experiment, "edits").map((name) => [name, lesson.state[name].initial]);
  experiment.change(Object.fromEntries([...seeds, ...edits]));
}

/** A lesson's view, with the reason for any refused change and a summary for screen readers. */
export function Picture(): JSX.Element {
  const { lesson, state, result, later, change, t, notice } = useLiveExperiment();
  const view = lesson.view({
    ...{ state, result, later, set: change, t },
    control: (name, options) => <Control name={name} {...options} />,
  });
  return (
    <>
      {view}
      <p class="notice" role="alert">
        {notice}
      </p>
      <div class="unseen" aria-live="polite" aria-atomic="true">
        <Text name="summary" />
      </div>
    </>
  );
}

/** The picture and its caption, with Reset and any further `children` beside the caption. */
export function Figure({ children }: { children?: ComponentChildren }): JSX.Element {
  const experiment = useLiveExperiment();
  const { set, t, hidden, locked } = experiment;
  const isFree = (name: string): boolean => ![...hidden, ...locked].includes(name);
  return (
    <figure class="figure">
      <Picture />
      <figcaption>
        <Text name="caption" />
        <div class="actions">
          {namesOfKind(experiment, "seed").some(isFree) && (
            <Action label={t("newSample")} onPress={() => drawNewSample(experiment)} />
          )}
          <Action label={t("reset")} onPress={() => set(experiment.home)} />
          {children}
        </div>
      </figcaption>
    </figure>
  );
}

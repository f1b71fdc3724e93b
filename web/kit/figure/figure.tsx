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
  experiment.set(Object.fromEntries([...seeds, ...edits]));
}

/** A lesson's view, with Reset and any further `children` beside its caption. */
export function Figure({ children }: { children?: ComponentChildren }): JSX.Element {
  const experiment = useLiveExperiment();
  const { lesson, state, result, later, set, t, notice } = experiment;
  const view = lesson.view({
    ...{ state, result, later, set, t },
    control: (name, options) => <Control name={name} {...options} />,
  });
  return (
    <figure class="figure">
      {view}
      <p class="notice" role="alert">
        {notice}
      </p>
      <div class="unseen" aria-live="polite" aria-atomic="true">
        <Text name="summary" />
      </div>
      <figcaption>
        <Text name="caption" />
        <div class="actions">
          {namesOfKind(experiment, "seed").length > 0 && (
            <Action label={t("newSample")} onPress={() => drawNewSample(experiment)} />
          )}
          <Action label={t("reset")} onPress={() => set(experiment.home)} />
          {children}
        </div>
      </figcaption>
    </figure>
  );
}

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useLiveExperiment } from "../context.ts";
import type { Experiment } from "../experiment.ts";
import { connectLighting } from "../lighting.ts";
import { Text } from "../text.tsx";
import { makeSieve } from "./concealment.tsx";
import { Control } from "./control.tsx";
import { Action } from "./parts.tsx";
import { UndoButtons } from "./undo-buttons.tsx";
import { scopeOf, useGestures } from "./use-gestures.ts";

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
  const { lesson, state, result, later, change, t, text, notice, concealment } =
    useLiveExperiment();
  const sift = useMemo(() => makeSieve(concealment, text.strings), [concealment, text]);
  const view = lesson.view({
    ...{ state, result, later, set: change, t },
    isConcealed: concealment !== "nothing",
    control: (name, options) => <Control name={name} {...options} />,
  });
  return (
    <>
      {sift(view)}
      <p class="notice" role="alert">
        {notice}
      </p>
      <div class="unseen" aria-live="polite" aria-atomic="true">
        <Text name="summary" />
      </div>
    </>
  );
}

/** The picture and its caption, with undo, Reset and any further `children` beside the caption. */
export function Figure({ children }: { children?: ComponentChildren }): JSX.Element {
  const experiment = useLiveExperiment();
  const { t, hidden, locked } = experiment;
  const figure = useRef<HTMLElement>(null);
  useGestures(figure, experiment);
  useEffect(() => {
    const watching = new AbortController();
    if (figure.current) connectLighting(scopeOf(figure.current), watching.signal);
    return () => watching.abort();
  }, []);
  const isFree = (name: string): boolean => ![...hidden, ...locked].includes(name);
  return (
    <figure class="figure" ref={figure}>
      <Picture />
      <figcaption>
        <Text name="caption" />
        <div class="actions">
          <UndoButtons />
          {namesOfKind(experiment, "seed").some(isFree) && (
            <Action label={t("newSample")} onPress={() => drawNewSample(experiment)} />
          )}
          <Action label={t("reset")} onPress={() => experiment.load(experiment.home)} />
          {children}
        </div>
      </figcaption>
    </figure>
  );
}

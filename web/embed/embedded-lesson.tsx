import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import {
  Cell,
  Checks,
  type Experiment,
  ExperimentContext,
  PresentedFigure,
  Questions,
  Tasks,
  useAwaited,
} from "../kit/host.ts";
import type { Translate } from "../kit/index.ts";
import { SLUGS } from "../lessons/outline.ts";
import { openForeignLesson } from "./foreign-lesson.ts";
import { FullPageLink } from "./full-page-link.tsx";
import { onStateChange, setFromHost } from "./host-state.ts";

interface Props {
  slug: string;
  language: string;
  /** JSON. It is loaded again whenever `revision` changes. */
  state: string;
  revision: number;
  parts: string[];
  /** The experiment shown last, which outlasts this component. */
  earlier: RefObject<Experiment | undefined>;
  t: Translate;
  emit: (type: string, detail?: object) => void;
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

function KnownLesson(props: Props): JSX.Element {
  const { slug, language, state, revision, parts, earlier, t, emit } = props;
  const opening = useAwaited(() => openForeignLesson(slug, language), `${language}/${slug}`);
  const experiment = opening.value;

  useLayoutEffect(() => {
    return experiment && onStateChange(experiment, (state) => emit("change", { state }));
  }, [experiment]);
  useLayoutEffect(() => {
    if (experiment && !setFromHost(experiment, parsed(state)))
      emit("error", { code: "invalid-state" });
  }, [experiment, revision]);
  // Another language is another experiment, which takes over where the reader was.
  useLayoutEffect(() => {
    if (!experiment) return;
    if (earlier.current?.lesson === experiment.lesson) experiment.set(earlier.current.state);
    earlier.current = experiment;
  }, [experiment]);
  useEffect(() => {
    if (experiment) emit("ready");
    if (opening.error) emit("error", { code: "unavailable" });
  }, [experiment, opening.error]);

  if (opening.error) return <p class="notice">{t("unavailable")}</p>;
  if (!experiment) return <p class="placeholder">{t("loading")}</p>;
  return (
    <ExperimentContext.Provider value={experiment}>
      {parts.includes("figure") && (
        <div data-figure="">
          <PresentedFigure>
            <FullPageLink />
          </PresentedFigure>
        </div>
      )}
      <div class="further-parts">
        {parts.includes("tasks") && <Tasks />}
        {parts.includes("checks") && <Checks />}
        {parts.includes("questions") && <Questions onAnswer={(answer) => emit("answer", answer)} />}
        {parts.includes("cell") && <Cell />}
      </div>
    </ExperimentContext.Provider>
  );
}

export function EmbeddedLesson(props: Props): JSX.Element {
  const { slug, t } = props;
  if (SLUGS.includes(slug)) return <KnownLesson {...props} />;
  return <p class="notice">{t("unknownLesson", { name: slug })}</p>;
}

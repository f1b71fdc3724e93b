import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { assets } from "../assets.ts";
import { ExperimentContext, useExperiment } from "../context.ts";
import { Experiment } from "../experiment.ts";
import type { State } from "../lesson.ts";
import { changedFields, validState } from "../link.ts";
import { loadLesson, useAwaited } from "../loading.ts";
import { Text } from "../text.tsx";
import { Picture } from "./figure.tsx";

interface Props {
  /** One of the lesson's `guests`. */
  slug: string;
  /** The guest's changes from its defaults: a `guestState` field. */
  state: State;
  onChange: (state: State) => void;
}

function LoadedGuest({ slug, state, onChange }: Props): JSX.Element {
  const { text, engine, schedule } = useExperiment();
  const guest = useMemo(() => {
    const { lessons, texts } = assets();
    return new Experiment(lessons[slug], texts[`${text.language}/${slug}`], engine, schedule);
  }, [slug, text, engine, schedule]);

  // A state that the guest has just reported needs no loading.
  const shown = useRef<{ given?: State; whole?: State }>({});
  if (shown.current.given !== state) {
    shown.current = { given: state };
    guest.load(validState(guest.lesson, state) ?? {});
    shown.current.whole = guest.state;
  }
  useLayoutEffect(() => {
    return guest.subscribe(() => {
      if (!shown.current.whole || shown.current.whole === guest.state) return;
      shown.current = { given: changedFields(guest.lesson, guest.state), whole: guest.state };
      onChange(shown.current.given as State);
    });
  });

  return (
    <ExperimentContext.Provider value={guest}>
      <Picture />
      <div class="guest-caption">
        <Text name="caption" />
      </div>
    </ExperimentContext.Provider>
  );
}

/** The live figure of another page. Its script is fetched when it is first shown. */
export function Guest(props: Props): JSX.Element {
  const { text, t } = useExperiment();
  const { slug } = props;
  const { error } = useAwaited(() => loadLesson(slug, text.language), slug);
  const { lessons, texts } = assets();
  if (slug in lessons && `${text.language}/${slug}` in texts) {
    return <LoadedGuest key={slug} {...props} />;
  }
  return <p class="placeholder">{t(error ? "notLoaded" : "loading")}</p>;
}

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { assets } from "../assets.ts";
import { ExperimentContext, useExperiment } from "../context.ts";
import { Experiment } from "../experiment.ts";
import { defaults, type State } from "../lesson.ts";
import { changedFields, validState } from "../link.ts";
import { loadLesson, useAwaited } from "../loading.ts";
import { Text } from "../text.tsx";
import { Given } from "./concealment.tsx";
import { Picture } from "./figure.tsx";

interface Props {
  /** One of the lesson's `guests`. */
  slug: string;
  /** The guest's changes from its defaults: a `guestState` field. */
  state: State;
  onChange: (state: State) => void;
}

function LoadedGuest({ slug, state, onChange }: Props): JSX.Element {
  const host = useExperiment();
  const guest = useMemo(() => {
    const { lessons, texts } = assets();
    const text = texts[`${host.text.language}/${slug}`];
    return new Experiment(lessons[slug], text, host.engine, host.schedule);
  }, [slug, host]);
  // The host keeps the guest's state, and so its undo.
  guest.gestures = host.gestures;
  guest.conceal(host.concealment);

  // A state that the guest has just reported needs no loading.
  const shown = useRef<{ given?: State; whole?: State }>({});
  if (shown.current.given !== state) {
    shown.current = { given: state };
    guest.set({ ...defaults(guest.lesson), ...validState(guest.lesson, state) });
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
    // It hides its own solution.
    return (
      <Given>
        <LoadedGuest key={slug} {...props} />
      </Given>
    );
  }
  return <p class="placeholder">{t(error ? "notLoaded" : "loading")}</p>;
}

import type { JSX } from "preact";
import type { Translate } from "../../kit/index.ts";
import type { Arrange } from "../activity/arrangement.ts";
import type { Activity, Step } from "../activity/format.ts";
import { useArranger } from "../activity/subjects.ts";
import { review } from "./review.ts";
import { useSliced } from "./use-sliced.ts";

interface Props {
  activity: Activity;
  /** By default, every step. */
  only?: Step;
  language: string;
  t: Translate;
}

const AFTER_TYPING_MS = 400;

function* sentences({ activity, only, t }: Props, arrange: Arrange): Generator<string | null> {
  for (const [i, step] of activity.steps.entries()) {
    if (only && only.id !== step.id) continue;
    for (const warning of review(activity, step, arrange)) {
      const text = warning && t(`warning.${warning.code}`, warning.values);
      yield text && (only ? text : t("atStep", { n: i + 1, text }));
    }
  }
}

/** What the instructor should know before handing a question out. */
export function Warnings(props: Props): JSX.Element {
  const { activity, only, language } = props;
  const arrange = useArranger(only ? [only] : activity.steps, language).value;
  const work = arrange ? () => sentences(props, arrange) : null;
  const { items, isFresh } = useSliced(work, [activity, only?.id, arrange], AFTER_TYPING_MS);
  return (
    <div class="warnings" role="status" aria-busy={!isFresh}>
      {items.filter(Boolean).map((text) => (
        <p key={text} class="notice">
          {text}
        </p>
      ))}
    </div>
  );
}

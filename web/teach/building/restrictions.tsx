import type { JSX } from "preact";
import { Select } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { type Arrangement, holdsSample } from "../activity/arrangement.ts";
import { dataFields, type Subject } from "../activity/fields.ts";
import type { Activity, Step } from "../activity/format.ts";
import type { EditStep } from "./drafts.ts";

interface Props {
  activity: Activity;
  step: Step;
  arrangement: Arrangement;
  t: Translate;
  edit: EditStep;
}

/** A field with no label is the lesson's own bookkeeping. */
function labelOf(name: string, { lesson, text }: Subject, t: Translate): string | undefined {
  const { kind } = lesson.state[name].spec;
  const own = text.strings[`field.${name}`];
  if (own || kind === "vector" || kind === "list") return own;
  return ["steps", "seed", "edits", "guest"].includes(kind)
    ? t(`field.${kind}`)
    : text.strings[name];
}

/** For each field of the lesson: free, locked, or locked with its control hidden. */
export function Restrictions({ activity, step, arrangement, t, edit }: Props): JSX.Element {
  const { subject, locked } = arrangement;
  function restrict(name: string, level: string): void {
    const list = (names: string[], isIn: boolean): string[] =>
      names.filter((other) => other !== name).concat(isIn ? name : []);
    edit((latest) => ({
      ...latest,
      locked: list(latest.locked, level !== "free"),
      hidden: list(latest.hidden, level === "hidden"),
      freed: list(latest.freed, level === "free" && dataFields(subject).includes(name)),
    }));
  }
  return (
    <div class="fields">
      {Object.entries(subject.lesson.state).map(([name, { spec }]) => {
        const label = labelOf(name, subject, t);
        if (!label || (spec.kind === "seed" && holdsSample(activity, step))) return null;
        const isDragged = ["vector", "edits", "list", "guest"].includes(spec.kind);
        const levels = isDragged ? ["free", "locked"] : ["free", "locked", "hidden"];
        const ifShown = locked.includes(name) ? "locked" : "free";
        return (
          <Select
            key={name}
            label={label}
            value={step.hidden.includes(name) ? "hidden" : ifShown}
            options={levels.map((level) => [level, t(`level.${level}`)])}
            onChange={(level) => restrict(name, level)}
          />
        );
      })}
    </div>
  );
}

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Action, type Translate } from "../../kit/index.ts";
import { type Activity, newId } from "../activity/format.ts";
import { READY } from "../ready/index.ts";
import { asDraft } from "./drafts.ts";
import { Editor } from "./editor.tsx";
import { allDrafts, draftOf, useDraft } from "./use-draft.ts";

interface Props {
  /** The draft to begin with, and the name of a string that says why it is not the one asked for. */
  first: { id: string; problem?: string };
  language: string;
  t: Translate;
}

export function Builder({ first, language, t }: Props): JSX.Element {
  const [{ id, problem }, setPlace] = useState(first);
  const draft = useDraft(id, "draft");

  function open(activity: Activity): void {
    const target = draftOf(activity.id);
    const earlier = JSON.stringify(target.value);
    // A hand-in may not replace the draft that it was made from.
    const isKept = target.value && activity.work;
    if (!isKept) target.replace(asDraft(activity));
    const isReplaced = earlier !== "null" && earlier !== JSON.stringify(target.value);
    setPlace({ id: activity.id, problem: isReplaced ? "draftReplaced" : undefined });
  }

  const drafts = allDrafts();
  return (
    <div class="tool">
      <div class="shelf">
        {drafts.length > 0 && (
          <div class="actions" role="group" aria-label={t("yourDrafts")}>
            <span>{t("yourDrafts")}</span>
            {drafts.map((one) => (
              <Action
                key={one.id}
                label={one.title || t("untitled")}
                pressed={one.id === id}
                onPress={() => setPlace({ id: one.id })}
              />
            ))}
            <Action label={t("newDraft")} onPress={() => setPlace({ id: newId() })} />
          </div>
        )}
        <div class="actions" role="group" aria-label={t("readyAssignments")}>
          <span>{t("readyAssignments")}</span>
          {Object.entries(READY).map(([name, make]) => (
            <Action key={name} label={t(`ready.${name}`)} onPress={() => open(make(language))} />
          ))}
          <a href="mark.html">{t("markHandIns")}</a>
        </div>
      </div>
      <p class="notice" role="status">
        {problem && t(problem)}
      </p>
      <Editor key={id} {...{ id, draft, language, t }} onOpen={open} />
    </div>
  );
}

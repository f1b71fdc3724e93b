import { useLayoutEffect, useReducer, useRef } from "preact/hooks";
import { keepFragment, SavedWork } from "../../kit/host.ts";
import type { Activity } from "../activity/format.ts";
import { draftKeeping, storedDrafts } from "./drafts.ts";

type Draft = SavedWork<Activity | null>;

/** Each draft opened here stays in memory with its undo, also where nothing can be stored. */
const opened = new Map<string, Draft>();

export function draftOf(id: string): Draft {
  const draft = opened.get(id) ?? new SavedWork(draftKeeping(id));
  opened.set(id, draft);
  return draft;
}

/** The stored drafts, and those that could not be stored. */
export function allDrafts(): Activity[] {
  const stored = storedDrafts();
  const unsaved = [...opened.values()].flatMap(({ value, isSaving }) => (!isSaving && value) || []);
  return [...new Map([...stored, ...unsaved].map((draft) => [draft.id, draft])).values()];
}

/** The draft of this id. Once it exists, the page's address names it: `#<name>=<id>`. */
export function useDraft(id: string, name: string): Draft {
  const draft = draftOf(id);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => draft.subscribe(redraw), [draft]);
  const fragment = draft.value || draft.history.canUndo ? `#${name}=${id}` : "";
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    // An address that could not be opened is left as it is.
    if (fragment || !isFirst.current) history.replaceState(null, "", fragment || "#");
    isFirst.current = false;
    keepFragment(fragment);
  }, [fragment]);
  return draft;
}

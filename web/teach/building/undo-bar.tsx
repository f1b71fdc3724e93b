import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { SavedWork } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";

interface Props<T> {
  work: SavedWork<T>;
  /** Whether Ctrl+Z does the same, where no text field or figure takes it. */
  hasKeys?: boolean;
  t: Translate;
}

export function UndoBar<T>({ work, hasKeys, t }: Props<T>): JSX.Element {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).closest("textarea, input[type=text]");
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
      if (!isUndo || isTyping || event.defaultPrevented) return;
      event.preventDefault();
      work[event.shiftKey ? "redo" : "undo"]();
    }
    if (hasKeys) addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [work, hasKeys]);
  const { canUndo, canRedo } = work.history;
  return (
    <span class="actions undo-bar">
      <button type="button" aria-disabled={!canUndo} onClick={work.undo}>
        {t("undoEdit")}
      </button>
      <button type="button" aria-disabled={!canRedo} onClick={work.redo}>
        {t("redoEdit")}
      </button>
    </span>
  );
}

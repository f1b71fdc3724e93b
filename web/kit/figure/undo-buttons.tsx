import type { JSX } from "preact";
import { useExperiment } from "../context.ts";

const ICONS = {
  undo: "M5.5,2.5L2,6l3.5,3.5M2,6h8a3.75,3.75 0 0 1 0,7.5H7",
  redo: "M10.5,2.5L14,6l-3.5,3.5M14,6H6a3.75,3.75 0 0 0 0,7.5h3",
};

export function UndoButtons(): JSX.Element {
  const experiment = useExperiment();
  const { history, t } = experiment;
  // A disabled button would drop the keyboard's focus at the last step.
  const button = (name: "undo" | "redo", isPossible: boolean): JSX.Element => (
    <button
      type="button"
      aria-label={t(name)}
      title={t(name)}
      aria-disabled={!isPossible}
      onClick={experiment[name]}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
    </button>
  );
  return (
    <span class="history">
      {button("undo", history.canUndo)}
      {button("redo", history.canRedo)}
    </span>
  );
}

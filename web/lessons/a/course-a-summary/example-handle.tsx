import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { clamp, Handle, type Point } from "../../../marks/index.ts";
import { sharesOf, type Target } from "./targets.ts";

const RISES: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

interface Props {
  glm: Target;
  at: Point;
  /** Takes shares of the chart's width and height. */
  onMove: (place: Point) => void;
}

/** The reader's example. A label or a count moves by a whole outcome at each press of a key. */
export function ExampleHandle({ glm, at, onMove }: Props): JSX.Element {
  const t = useT();

  // The handle's own nudge of a few pixels would be rounded back to the same outcome.
  function stepOutcome(event: KeyboardEvent): void {
    const rise = RISES[event.key];
    if (!rise || !glm.isDiscrete) return;
    event.preventDefault();
    event.stopPropagation();
    const outcome = at[1] + rise * (event.shiftKey ? 5 : 1);
    onMove(sharesOf(glm, [at[0], clamp(outcome, glm.y)]));
  }

  return (
    <g onKeyDownCapture={stepOutcome}>
      <Handle
        at={at}
        color="loss"
        name={t("example")}
        label={t("example")}
        onMove={(to) => onMove(sharesOf(glm, to))}
      />
    </g>
  );
}

import type { JSX } from "preact";
import type { Grid } from "../../kit/index.ts";
import { Shade } from "../../marks/index.ts";

interface Props {
  /** From `engine.grid`, for two classes. */
  of: Grid;
  /** The sizes of score at which the tint deepens. */
  levels?: number[];
}

/** Each side of a boundary in its class's colour, deeper where the score is larger. */
export function ScoreShade({ of, levels = [0, 1, 2, 3] }: Props): JSX.Element {
  const shared = { of, values: of.scores[0], opacity: 0.04 };
  return (
    <g>
      <Shade {...shared} levels={levels} color="pos" />
      <Shade {...shared} levels={levels.map((level) => -level)} color="neg" below />
    </g>
  );
}

import type { JSX } from "preact";
import { along, Curve, classColor, Handle } from "../../../marks/index.ts";
import type { Rows } from "../../shared/class-regions.tsx";
import { KnobArrow } from "../../shared/knob-arrow.tsx";
import { SUBSCRIPTS } from "./cells.ts";

interface Props {
  rows: Rows;
  /** An arrow is this many times its weights. */
  scale: number;
  onMove: (k: number, row: number[]) => void;
}

/** Each class's w, to drag. Every border is perpendicular to a side of the dashed triangle. */
export function WeightArrows({ rows, scale, onMove }: Props): JSX.Element {
  const tips = rows.map(([, ...w]) => along([0, 0], w, scale));
  return (
    <g>
      <Curve points={tips} closed color="muted" width={1} dashed />
      {tips.map((tip, k) => (
        <g key={k}>
          <KnobArrow from={[0, 0]} to={tip} color={classColor(k)} />
          <Handle
            at={tip}
            name={`w${SUBSCRIPTS[k]}`}
            label={`w${SUBSCRIPTS[k]}`}
            side={tip[1] < 0 ? "below" : "above"}
            color={classColor(k)}
            onMove={([w1, w2]) => onMove(k, [rows[k][0], w1 / scale, w2 / scale])}
          />
        </g>
      ))}
    </g>
  );
}

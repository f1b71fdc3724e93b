import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Arrow, along, classColor, format, Handle, type Point } from "../../../marks/index.ts";
import type { Entrant } from "./comparison.ts";

interface Props {
  entrant: Entrant;
  at: Point;
  onMove: (point: Point) => void;
}

/** A new point, with the score or scores that this model gives it. */
export function Probe({ entrant: { probeScores }, at, onMove }: Props): JSX.Element {
  const t = useT();
  const scores = format(probeScores.length > 1 ? probeScores : probeScores[0], 2);
  return (
    <Handle
      at={at}
      name={t("probe")}
      label={`f = ${scores}`}
      side={at[1] < 0 ? "below" : "above"}
      onMove={onMove}
    />
  );
}

const MAGNIFIED = 1.6;

/** Each class's w as an arrow, and a knob at the vector that is added to them all. */
export function SharedShift(props: Props & { classes: number[] }): JSX.Element {
  const { entrant, classes, at, onMove } = props;
  const t = useT();
  return (
    <g>
      {entrant.rows.map(([, w1, w2], k) => (
        <Arrow
          key={k}
          from={[0, 0]}
          to={along([0, 0], [w1, w2], MAGNIFIED)}
          color={classColor(classes[k])}
          width={3}
        />
      ))}
      <Handle
        at={along([0, 0], at, MAGNIFIED)}
        name={t("shift")}
        onMove={(to) => onMove(along([0, 0], to, 1 / MAGNIFIED))}
      />
    </g>
  );
}

import type { JSX } from "preact";
import { useT } from "../../kit/index.ts";
import { Handle, lineThrough, type Point, type Range } from "../../marks/index.ts";

interface Props {
  /** (intercept, slope) */
  coefficients: readonly number[];
  /** Where the two knobs stand. */
  at: Range;
  onMove: (coefficients: [number, number]) => void;
}

/** Two knobs that raise and lower the ends of a regression line. */
export function LineHandles({ coefficients: [intercept, slope], at, onMove }: Props): JSX.Element {
  const t = useT();
  const [left, right] = at.map((x): Point => [x, intercept + slope * x]);
  return (
    <g>
      <Handle
        at={left}
        axis="y"
        name={t("leftEnd")}
        onMove={(to) => onMove(lineThrough(to, right))}
      />
      <Handle
        at={right}
        axis="y"
        name={t("rightEnd")}
        onMove={(to) => onMove(lineThrough(left, to))}
      />
    </g>
  );
}

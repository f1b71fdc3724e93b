import type { JSX } from "preact";
import {
  Boundary,
  Contours,
  Curve,
  classColor,
  clipPolygon,
  corners,
  Shade,
} from "../../../marks/index.ts";
import { ArgmaxRegions, difference } from "../../shared/class-regions.tsx";
import { VIEW } from "./canvas.ts";
import { type Entrant, perClass } from "./comparison.ts";

const TINT = 0.08;

/** Where each class wins. A two-class SVM also shows its kerbs. */
export function Territory(props: { entrant: Entrant; classes: number[] }): JSX.Element {
  const { name, rows, leads } = props.entrant;
  const { classes } = props;
  const kerbs = name === "svm" && classes.length === 2 ? [-1, 1] : [];
  if (leads) {
    return (
      <g>
        {leads.map((lead, k) => (
          <g key={k}>
            <Shade of={lead} levels={[0]} color={classColor(classes[k])} opacity={TINT} />
            <Contours of={lead} levels={[0]} color="data" width={1.4} />
          </g>
        ))}
        <Contours of={leads[1]} levels={kerbs} color="data" opacity={0.5} dashed />
      </g>
    );
  }
  if (classes.length > 2) return <ArgmaxRegions rows={rows} fill={TINT} />;
  const [first, second] = perClass(rows);
  const sides = [difference(first, second), difference(second, first)];
  return (
    <g>
      {sides.map((side, k) => (
        <Curve
          key={k}
          points={clipPolygon(corners(VIEW.x, VIEW.y), side)}
          color={classColor(classes[k])}
          closed
          fill={TINT}
          width={0}
        />
      ))}
      {kerbs.map((level) => (
        <Boundary
          key={level}
          coefficients={sides[1]}
          level={level}
          color="muted"
          width={1}
          dashed
        />
      ))}
      <Boundary coefficients={sides[1]} color="data" width={1.6} />
    </g>
  );
}

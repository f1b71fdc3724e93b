import type { JSX } from "preact";
import type { Predictor, ScoresRule } from "../../kit/index.ts";
import {
  type Color,
  Curve,
  classColor,
  clipPolygon,
  corners,
  type Point,
  Segments,
  useFrame,
} from "../../marks/index.ts";

/** A row (b, w1, w2) for each class, or for each pair of classes. */
export type Rows = readonly (readonly number[])[];

/** The engine lists a softmax's coefficients end to end, three to a class in the plane. */
export function classRows(flat: readonly number[]): number[][] {
  return Array.from({ length: flat.length / 3 }, (_, k) => flat.slice(3 * k, 3 * k + 3));
}

/** A classifier of the plane that leaves a point undecided if its scheme does. */
export function planeClassifier(rows: Rows, scheme: ScoresRule["scheme"]): Predictor<ScoresRule> {
  const coefficients = rows.map((row) => [...row]);
  return {
    features: ["x1", "x2"],
    rule: { kind: "scores", coefficients, scheme, breakTies: false },
  };
}

/** f_i - f_j, which is zero on the boundary between the two classes. */
export function difference(first: readonly number[], second: readonly number[]): number[] {
  return first.map((value, j) => value - second[j]);
}

interface HatchingProps {
  /** Convex. */
  outline: readonly Point[];
  color?: Color;
  /** The strokes rise with 1, fall with -1 and lie level with 0. */
  slope?: number;
  opacity?: number;
}

const HATCH_PIXELS = 8;

/** Parallel strokes across a polygon, in a chart with equal scales. */
export function Hatching(props: HatchingProps): JSX.Element {
  const { outline, color = "data", slope = 1, opacity = 0.5 } = props;
  const { x } = useFrame();
  const spacing = x.invert(HATCH_PIXELS) - x.invert(0);
  const levels = outline.map(([across, up]) => (up - slope * across) / spacing);
  const [from, to]: Point[][] = [[], []];
  for (let k = Math.ceil(Math.min(...levels)); k < Math.max(...levels); k++) {
    const above = clipPolygon(outline, [-k * spacing, -slope, 1]);
    const ends = above.filter((point) => !outline.includes(point));
    if (ends.length < 2) continue;
    from.push(ends[0]);
    to.push(ends[1]);
  }
  return <Segments {...{ from, to, color, opacity }} width={1} />;
}

/** Where each class has the largest score. Classes with the same weights tie, and are hatched. */
export function ArgmaxRegions({ rows, fill = 0.1 }: { rows: Rows; fill?: number }): JSX.Element {
  const { x, y } = useFrame();
  return (
    <g>
      {rows.map((row, k) => {
        const leads = rows.map((rival) => difference(row, rival));
        const outline = leads.reduce(clipPolygon, corners(x.domain, y.domain));
        const isTied = leads.some((lead, j) => j !== k && lead.every((value) => value === 0));
        const color = classColor(k);
        return isTied ? (
          <Hatching key={k} outline={outline} color={color} slope={[1, -1, 0][k]} opacity={0.16} />
        ) : (
          <Curve key={k} points={outline} closed color={color} fill={fill} width={0} />
        );
      })}
      {rows.map((row, k) => (
        <Border key={k} first={row} second={rows[(k + 1) % 3]} third={rows[(k + 2) % 3]} />
      ))}
    </g>
  );
}

type BorderProps = Record<"first" | "second" | "third", readonly number[]>;

/** The part of the line f_first = f_second on which the third class does not beat them both. */
function Border({ first, second, third }: BorderProps): JSX.Element | null {
  const { x, y } = useFrame();
  const open = clipPolygon(corners(x.domain, y.domain), difference(first, third));
  const isThirdTwin = difference(second, third).every((value) => value === 0);
  const within = isThirdTwin ? corners(x.domain, y.domain) : open;
  const side = clipPolygon(within, difference(first, second));
  const ends = side.filter((point) => !within.includes(point));
  return ends.length < 2 ? null : <Curve points={ends} color="data" width={1.4} opacity={0.75} />;
}

import { type Engine, type MarginLoss, memo, type NumericDataset } from "../../../kit/index.ts";
import { linspace, type Point, type Range, zip } from "../../../marks/index.ts";

export const ANGLES: Range = [-135, 225];
const DEGREE = Math.PI / 180;

function wrapped(angle: number): number {
  return ANGLES[0] + ((angle - ANGLES[0] + 720) % 360);
}

export function angleOf([, w1, w2]: readonly number[]): number {
  return wrapped(Math.atan2(w2, w1) / DEGREE);
}

/** (b, w1, w2) for a w of this length that points at this angle. */
export function lineAt(b: number, length: number, angle: number): [number, number, number] {
  return [b, length * Math.cos(angle * DEGREE), length * Math.sin(angle * DEGREE)];
}

/** The angles at which the line meets a point: |w| |x| cos(angle - bearing) + b = 0. */
function crossings({ columns }: NumericDataset, b: number, length: number): number[] {
  const angles = zip(columns.x1, columns.x2).flatMap(([x1, x2]) => {
    const swing = Math.acos(-b / (length * Math.hypot(x1, x2)));
    if (Number.isNaN(swing)) return [];
    return [-swing, swing].map((turn) => wrapped((Math.atan2(x2, x1) + turn) / DEGREE));
  });
  return angles.sort((first, second) => first - second);
}

/** The mean loss of each line. Scoring them together is far quicker than one call a line. */
function meanLosses(
  engine: Engine,
  { features, columns }: NumericDataset,
  loss: MarginLoss,
  lines: number[][],
): number[] {
  const rule = { kind: "scores" as const, coefficients: lines };
  const scores = engine.predict({ features, rule }, columns).scores.flat();
  const count = lines.length;
  const labels = scores.map((_, i) => columns.y[Math.floor(i / count)]);
  const lineOf = scores.map((_, i) => i % count);
  const values = engine.loss({ loss }, scores, labels).losses;
  const bins = engine.bins(lineOf, { values, count, range: [-0.5, count - 0.5] });
  return bins.map(({ mean }) => mean ?? 0);
}

/** The error rate and the mean hinge loss against the angle of w, with b and |w| held. */
export const fullTurn = memo((engine, table: NumericDataset, b: number, length: number) => {
  const linesAt = (angles: number[]): number[][] => angles.map((at) => lineAt(b, length, at));
  // The extra edge at 0 leaves two treads even if the line never meets a point.
  const inner = [0, ...crossings(table, b, length)].sort((first, second) => first - second);
  const edges = [ANGLES[0], ...inner, ANGLES[1]];
  const middles = edges.slice(1).map((edge, k) => (edges[k] + edge) / 2);
  const treads = meanLosses(engine, table, "zero-one", linesAt(middles));
  const angles = linspace(ANGLES, 73);
  return {
    staircase: treads.flatMap((rate, k): Point[] => [
      [edges[k], rate],
      [edges[k + 1], rate],
    ]),
    surrogate: zip(angles, meanLosses(engine, table, "hinge", linesAt(angles))),
  };
});

/** The middle of the widest tread of the staircase that is neither its floor nor its top. */
export function widestTread(staircase: Point[]): number {
  const treads = staircase.flatMap(([from, rate], k) =>
    k % 2 === 0 && rate > 0.1 && rate < 0.5 ? { from, width: staircase[k + 1][0] - from } : [],
  );
  const [{ from, width }] = treads.sort((first, second) => second.width - first.width);
  return from + width / 2;
}

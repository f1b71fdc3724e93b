// How a reader's result is drawn: a broad pale stroke, with a label that also says when it has left.
import type { JSX } from "preact";
import { useT } from "../../kit/index.ts";
import {
  Boundary,
  Contours,
  Curve,
  corners,
  format,
  Label,
  linspace,
  type Point,
  Points,
  type Range,
  useFrame,
} from "../../marks/index.ts";

const WIDTH = 8;

type Side = Parameters<typeof Label>[0]["side"];

function useIsInside(): (point: Point) => boolean {
  const { x, y, width, height } = useFrame();
  return ([across, up]) => x(across) >= 0 && x(across) <= width && y(up) >= 0 && y(up) <= height;
}

export function YourLabel(props: { at: Point; value?: number | string; side?: Side }): JSX.Element {
  const { at, value, side = "below" } = props;
  const name = useT()(useIsInside()(at) ? "exercise.yours" : "exercise.away");
  const text = value === undefined ? name : `${name}: ${format(value)}`;
  return <Label at={at} text={text} side={side} gap={16} />;
}

interface CurveProps {
  /** The first two numbers of each are a point. */
  rows: readonly (readonly number[])[];
  /** The steps of an optimizer: the last is ringed, and has the label. */
  isPath?: boolean;
  labelAt?: number;
  side?: Side;
}

export function YourCurve({ rows, isPath, labelAt = 0.5, side }: CurveProps): JSX.Element | null {
  const points = rows
    .map(([x, y]): Point => [x, y])
    .filter((point) => point.every(Number.isFinite));
  const visible = points.filter(useIsInside());
  if (points.length === 0) return null;
  const candidates = visible.length > 0 ? visible : points;
  const anchor = isPath
    ? points[points.length - 1]
    : candidates[Math.round(labelAt * (candidates.length - 1))];
  return (
    <>
      <Curve points={points} width={WIDTH} />
      {isPath && <Points points={[anchor]} radius={10} hollow />}
      <YourLabel at={anchor} side={side} />
    </>
  );
}

/** The line b + w.x = 0, for coefficients (b, w1, w2). */
export function YourBoundary(props: { coefficients: number[]; labelAt?: number }): JSX.Element {
  const { coefficients, labelAt = 0.3 } = props;
  const [b, w1, w2] = coefficients;
  const { x, y } = useFrame();
  const t = useT();
  const sides = corners(x.domain, y.domain).map(([across, up]) =>
    Math.sign(b + w1 * across + w2 * up),
  );
  if (!(sides.includes(1) && sides.includes(-1))) {
    const text = coefficients.some(Boolean) ? t("exercise.away") : `${t("exercise.yours")}: θ = 0`;
    return <Label at={[x.domain[0], y.domain[1]]} text={text} side="below" />;
  }
  return (
    <Boundary
      {...{ coefficients, labelAt }}
      width={WIDTH}
      label={t("exercise.yours")}
      side="right"
    />
  );
}

export interface Plane {
  x: Range;
  y: Range;
}

/** The points of a square lattice, row by row. */
export function latticePoints({ x, y }: Plane, size: number): number[][] {
  return linspace(y, size).flatMap((up) => linspace(x, size).map((across) => [across, up]));
}

/** Level curves of `values`, which were taken at `latticePoints`. */
export function YourContours(props: Plane & { values: number[]; levels: number[] }): JSX.Element {
  const { x, y, values, levels } = props;
  const size = Math.sqrt(values.length);
  const lattice = { xs: linspace(x, size), ys: linspace(y, size), values };
  return <Contours of={lattice} levels={levels} width={levels.length > 1 ? WIDTH / 2 : WIDTH} />;
}

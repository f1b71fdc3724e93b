import type { JSX } from "preact";
import { Solution, type Spectrum } from "../../kit/index.ts";
import { along, type Point, Points, steady, useFrame } from "../../marks/index.ts";

interface Props {
  /** The minimizer, and the spectrum of the Hessian in the chart's plane. */
  centre: Point;
  spectrum: Pick<Spectrum, "values" | "vectors">;
  /** Ring k stands at J - J* = (k spacing)^2, so the rings are evenly spaced. */
  spacing: number;
  rings?: number;
}

const TINTED = 5;
/** How far out the control points of a Bézier quarter circle lie, in radii. */
const BULGE = 0.5523;
/** In widths of the chart. The rings of a trough are infinitely long, and are cut to this. */
const LONGEST = 200;

/** The unit circle: a start, then three points for each Bézier quarter. */
const CIRCLE: Point[] = [
  [1, 0],
  [1, BULGE],
  [BULGE, 1],
  [0, 1],
  [-BULGE, 1],
  [-1, BULGE],
  [-1, 0],
  [-1, -BULGE],
  [-BULGE, -1],
  [0, -1],
  [BULGE, -1],
  [1, -BULGE],
  [1, 0],
];

/** The `Landscape` of a quadratic loss. Its rings are ellipses, smooth however narrow they get. */
export const Bowl = steady(({ centre, spectrum, spacing, rings = 10 }: Props): JSX.Element => {
  const { x, y } = useFrame();
  const longest = LONGEST * (x.domain[1] - x.domain[0]);

  function ring(k: number): string {
    // J - J* = lambda r^2 / 2 at a distance r along an eigenvector.
    const [first, second] = spectrum.values.map((curvature) =>
      Math.min(k * spacing * Math.sqrt(2 / Math.abs(curvature)), longest),
    );
    const [start, ...rest] = CIRCLE.map(([cosine, sine]) => {
      const onFirstAxis = along(centre, spectrum.vectors[0], first * cosine);
      const point = along(onFirstAxis, spectrum.vectors[1], second * sine);
      return `${x(point[0])},${y(point[1])}`;
    });
    return `M${start}C${rest.join(" ")}Z`;
  }

  const outlines = Array.from({ length: rings }, (_, i) => ring(i + 1));
  return (
    <Solution>
      <g class="c-loss">
        {outlines.slice(0, TINTED).map((d, i) => (
          <path key={i} class="area" d={d} fill-opacity={0.04} />
        ))}
        <path class="stroke" d={outlines.join("")} stroke-opacity={0.32} />
        <Points points={[centre]} shape="cross" color="best" radius={5} />
      </g>
    </Solution>
  );
});

import type { JSX } from "preact";
import type { Spectrum } from "../../../kit/index.ts";
import { along, type Color, Curve, Ellipse, type Point, Points } from "../../../marks/index.ts";

const COMPASS: Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const FAR = 10;

/** The lasso's allowed set, and beyond each corner the optima that are sent to it. */
export function Diamond({ budget }: { budget: number }): JSX.Element {
  const corners = COMPASS.map((way) => along([0, 0], way, budget));
  // The edges of a wedge are the sides' normals times the inverse Hessian. With columns of equal
  // length those normals are its eigenvectors, and keep their direction.
  const wedges = COMPASS.map(([a, b], k) => [
    corners[k],
    along(corners[k], [a - b, b + a], FAR),
    along(corners[k], [a + b, b - a], FAR),
  ]);
  return (
    <>
      {wedges.map((wedge, k) => (
        <Curve key={k} points={wedge} color="muted" width={0} fill={0.16} closed />
      ))}
      <Curve points={corners} fill={0.15} closed />
    </>
  );
}

interface DiscProps {
  budget: number;
  correlation: number;
}

/** Ridge's allowed set, and the four rays of optima that give it a zero. */
export function Disc({ budget, correlation }: DiscProps): JSX.Element {
  const rays = COMPASS.map(([a, b]) => {
    const foot: Point = [budget * a, budget * b];
    return [foot, along(foot, [a - correlation * b, b - correlation * a], FAR)];
  });
  return (
    <>
      {rays.map((ray, k) => (
        <Curve key={k} points={ray} color="muted" width={2.5} opacity={0.5} />
      ))}
      <Ellipse centre={[0, 0]} axes={COMPASS} radii={[budget, budget]} color="rival" fill={0.15} />
    </>
  );
}

interface ContactProps {
  optimum: Point;
  spectrum: Spectrum;
  fit: { at: Point; rss: number };
  color: Color;
}

/** The contour of the loss that touches the allowed set, and two within it. */
export function Contact({ optimum, spectrum, fit, color }: ContactProps): JSX.Element {
  const radii = spectrum.values.map((curvature) => Math.sqrt(fit.rss / curvature));
  return (
    <>
      {[1, 2 / 3, 1 / 3].map((share) => (
        <Ellipse
          key={share}
          centre={optimum}
          axes={spectrum.vectors}
          radii={radii.map((radius) => share * radius)}
          color="loss"
          width={share === 1 ? 1.5 : 0.5}
          fill={0.04}
        />
      ))}
      <Points points={[fit.at]} color={color} />
    </>
  );
}

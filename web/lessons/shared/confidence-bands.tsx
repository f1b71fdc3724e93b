import type { JSX } from "preact";
import { clipPolygon, corners, useFrame } from "../../marks/index.ts";

/** The log-odds of 55%, 65%, 75%, 85% and 95%. */
const LEVELS = [0.2, 0.62, 1.1, 1.73, 2.94];

/** A logistic model's probability as a ramp of tint, which is blank where the model is unsure. */
export function ConfidenceBands(props: { coefficients: readonly number[] }): JSX.Element {
  const { x, y } = useFrame();
  const [b, w1, w2] = props.coefficients;
  const box = corners(x.domain, y.domain);
  const layers = (sign: number): JSX.Element[] =>
    LEVELS.map((level) => {
      const outline = clipPolygon(box, [sign * b - level, sign * w1, sign * w2]);
      const points = outline.map(([across, up]) => `${x(across)},${y(up)}`).join(" ");
      return <polygon key={level} class="area" points={points} />;
    });
  return (
    <g fill-opacity={0.035}>
      <g class="c-pos">{layers(1)}</g>
      <g class="c-neg">{layers(-1)}</g>
    </g>
  );
}

import type { JSX } from "preact";
import { Harmless, useT } from "../../../kit/index.ts";
import { Curve, format, Handle, Label, type Point, Segments } from "../../../marks/index.ts";

interface Props {
  points: readonly Point[];
  fitted: readonly number[];
  /** (residual, density) along one bell, and the density at each point. */
  outline: readonly Point[];
  densities: readonly number[];
  /** The place on the bell at one sigma. */
  shoulder: Point;
  onSigma: (sigma: number) => void;
}

/** How far across a density of 1 reaches. */
const REACH = 0.6;

/** A bell on its side at each example, centred on the line; a bar shows its height at the point. */
export function Bells(props: Props): JSX.Element {
  const { points, fitted, outline, densities, shoulder, onSigma } = props;
  const t = useT();
  const onBell = (i: number, [residual, density]: Point): Point => [
    points[i][0] + REACH * density,
    fitted[i] + residual,
  ];
  const middle = Math.floor(points.length / 2);
  const ends = points.map(([x, y], i): Point => [x + REACH * densities[i], y]);
  return (
    <Harmless>
      {points.map((_, i) => (
        <Curve key={i} points={outline.map((place) => onBell(i, place))} width={1.3} fill={0.13} />
      ))}
      <Segments from={points} to={ends} width={3.5} />
      {ends.map((end, i) => (
        <Label
          key={i}
          at={end}
          text={format(densities[i], 2)}
          side={end[1] > fitted[i] ? "above" : "below"}
          color="loss"
        />
      ))}
      <Handle
        at={onBell(middle, [-shoulder[0], shoulder[1]])}
        axis="y"
        name={t("width")}
        label="σ"
        side="right"
        onMove={([, y]) => onSigma(fitted[middle] - y)}
      />
    </Harmless>
  );
}

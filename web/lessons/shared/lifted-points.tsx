import type { JSX } from "preact";
import { useT } from "../../kit/index.ts";
import { Handles, type Point, Points } from "../../marks/index.ts";

interface Props {
  points: readonly Point[];
  onLift: (heights: [number, number, number]) => void;
}

/** The three points of the `trio` recipe, which move only up and down. */
export function LiftedPoints({ points, onLift }: Props): JSX.Element {
  const t = useT();
  function lift([, height]: Point, index: number): void {
    const [first, second, third] = points.map(([, old], i) => (i === index ? height : old));
    onLift([first, second, third]);
  }
  return (
    <g>
      <Points points={points} radius={13} opacity={0.13} />
      <Points points={points} />
      <Handles points={points} axis="y" name={(i) => t("point", { n: i + 1 })} onMove={lift} />
    </g>
  );
}

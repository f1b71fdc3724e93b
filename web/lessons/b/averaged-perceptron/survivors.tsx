import type { JSX } from "preact";
import type { VotedRule } from "../../../kit/index.ts";
import { along, footOn, type Point, Segments } from "../../../marks/index.ts";

const MOST_LINES = 120;
const SHADES = 6;
/** Further than any corner of the chart. */
const REACH = 8;

/** The longest-lived of the past lines, each as dark as its survival count. */
export function Survivors({ voters, counts }: VotedRule): JSX.Element {
  const ranked = [...counts.keys()].sort((i, j) => counts[j] - counts[i]).slice(0, MOST_LINES);
  const shadeOf = (k: number): number => Math.ceil((SHADES * counts[k]) / counts[ranked[0]]);

  function end(k: number, side: number): Point {
    const [, w1, w2] = voters[k];
    return along(footOn(voters[k], [0, 0]), [-w2, w1], (side * REACH) / (Math.hypot(w1, w2) || 1));
  }

  // Lines of one shade share a path, which keeps the markup small.
  return (
    <g>
      {[...new Set(ranked.map(shadeOf))].map((shade) => {
        const group = ranked.filter((k) => shadeOf(k) === shade);
        return (
          <Segments
            key={shade}
            from={group.map((k) => end(k, -1))}
            to={group.map((k) => end(k, 1))}
            color="rival"
            width={0.8}
            opacity={Number((0.55 * (shade / SHADES) ** 1.5).toFixed(2))}
          />
        );
      })}
    </g>
  );
}

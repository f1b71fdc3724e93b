import type { JSX } from "preact";
import type { VotedRule } from "../../../kit/index.ts";
import { Boundaries } from "../../shared/boundaries.tsx";

const MOST_LINES = 120;
const SHADES = 6;

/** The longest-lived of the past lines, each as dark as its survival count. */
export function Survivors({ voters, counts }: VotedRule): JSX.Element {
  const ranked = [...counts.keys()].sort((i, j) => counts[j] - counts[i]).slice(0, MOST_LINES);
  const shadeOf = (k: number): number => Math.ceil((SHADES * counts[k]) / counts[ranked[0]]);

  // Lines of one shade share a path, which keeps the markup small.
  return (
    <g>
      {[...new Set(ranked.map(shadeOf))].map((shade) => {
        const group = ranked.filter((k) => shadeOf(k) === shade);
        return (
          <Boundaries
            key={shade}
            lines={group.map((k) => voters[k])}
            color="rival"
            width={0.8}
            opacity={Number((0.55 * (shade / SHADES) ** 1.5).toFixed(2))}
          />
        );
      })}
    </g>
  );
}

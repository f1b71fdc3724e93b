import { above, type Check, exactly, holds } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { cellsOf, claimants, undecidedArea, undecidedShare, verdicts } from "./cells.ts";
import { BY_HAND, fittedScene, SQUARE } from "./scenes.ts";

const PROBES: Point[] = [
  [0.5, 0],
  [2, 3],
];

export const checks: Check[] = [
  {
    setup: { probe: [2, 3] },
    measure(engine) {
      const [gap, overlap] = verdicts(engine, "one-vs-rest", BY_HAND.rest, PROBES);
      const [first, second] = verdicts(engine, "argmax", BY_HAND.rest, PROBES);
      return {
        none: exactly(claimants(gap).length, 0),
        two: exactly(claimants(overlap).length, 2),
        undecided: holds(gap.winner < 0 && overlap.winner < 0),
        first: exactly(first.winner + 1, 1),
        second: exactly(second.winner + 1, 2),
      };
    },
  },
  {
    setup: { scheme: "one-vs-one" },
    measure(engine) {
      const cells = cellsOf(engine, "one-vs-one", BY_HAND.pairs, SQUARE);
      const tied = cells.filter(({ winner }) => winner < 0);
      return {
        isTriangle: holds(tied.length === 1 && tied[0].outline.length === 3),
        isCycle: holds(tied.every(({ scores }) => scores.every((score) => score > 0))),
        area: exactly(undecidedArea(cells), 0.5),
      };
    },
  },
  {
    setup: { lines: "fitted" },
    measure(engine) {
      const { rest } = fittedScene(engine, {});
      const share = undecidedShare(cellsOf(engine, "one-vs-rest", rest, SQUARE), SQUARE);
      return { percent: above(100 * share, 20) };
    },
  },
];

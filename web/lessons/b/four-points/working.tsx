import type { JSX } from "preact";
import { Ledger, useT } from "../../../kit/index.ts";
import type { Point } from "../../../marks/index.ts";
import { biasLast } from "../../shared/bias-last.ts";
import type { Update } from "./learners.ts";

const MOST_ROWS = 5;

interface Props {
  points: Point[];
  update: Update;
  pulls: (number | null)[];
}

/** The arithmetic of one step. Of many points it lists those that pull hardest, and sums them all. */
export function Working({ points, update: { margins, sum }, pulls }: Props): JSX.Element {
  const t = useT();
  const strength = (i: number): number => Math.abs(pulls[i] ?? 0);
  const strongest = [...points.keys()].sort((i, j) => strength(j) - strength(i));
  const listed = strongest.slice(0, MOST_ROWS).sort((i, j) => i - j);
  const rows = listed.map((i) => {
    const pull = pulls[i];
    return [i + 1, margins[i], pull, pull ? [...points[i], 1].map((x) => pull * x) : null];
  });
  const total = listed.length < points.length ? t("sumOfAll") : "Σ";
  return (
    <Ledger
      head={["#", "t", t("pull"), t("adds")]}
      rows={rows}
      marked={listed.flatMap((i, row) => (pulls[i] ? row : []))}
      foot={[total, "", "", pulls.some((pull) => pull !== null) ? biasLast(sum) : null]}
      digits={2}
    />
  );
}

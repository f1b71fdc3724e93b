import type { Edits } from "../../../kit/index.ts";
import { STOPS } from "../separable-data/run.ts";

export const CARDS = ["lines", "silence", "rising", "zero", "units", "softmax"] as const;
export type Card = (typeof CARDS)[number];

type Inner = Record<string, unknown>;

/** Four cards are taught at length on another page. `inner` is the card's setup in that page's terms. */
export const RELATED: Partial<Record<Card, { slug: string; inner: Inner }>> = {
  lines: { slug: "polynomial-features", inner: { degree: 1 } },
  silence: { slug: "collinear-columns", inner: { solver: "ridge" } },
  zero: { slug: "separable-data", inner: { step: STOPS.indexOf(100) } },
  softmax: { slug: "softmax-regression", inner: { shift: [0, 0] } },
};

export function opening(card: Card): { card: Card; inner: Inner } {
  return { card, inner: RELATED[card]?.inner ?? {} };
}

/** The cards whose points have one feature and a numeric target. */
const REGRESSIONS: readonly Card[] = ["lines", "silence", "rising", "units"];

/** The reader's own points stay on every card that can use them. */
export function editsOn(to: Card, from: Card, edits: Edits): Edits {
  const areAlike = [from, to].every((card) => REGRESSIONS.includes(card));
  return to === from || (areAlike && "sample" in edits) ? edits : {};
}

/** The related page whose figure stands in for the card's, once `inner` has left the card's setup. */
export function guestOf(card: Card, inner: Inner): string | undefined {
  const isSetup = JSON.stringify(inner) === JSON.stringify(opening(card).inner);
  return isSetup ? undefined : RELATED[card]?.slug;
}

import { attempt } from "../problem.ts";
import type { Pruning } from "../results.ts";
import { termText, type Variable, withoutTerm } from "../terms.ts";
import { type Fitted, fitPosed } from "./fitting.ts";
import type { Bench } from "./request.ts";
import type { Steps } from "./steps.ts";

const MOST_FITS = 40;

/** The terms that a note on dependent or constant columns is about, the narrowest and last first. */
function suspectsOf({ fit, outline }: Fitted): Variable[][] {
  const notes = fit.notes.filter(({ code }) =>
    ["rank-deficient", "constant-column"].includes(code),
  );
  const named = new Set(notes.flatMap(({ columns }) => columns));
  const coefficientsOf = (term: Variable[]): string[] =>
    fit.terms.filter((_, j) => {
      const parts = fit.parts[j];
      const isOwn = ({ name }: Variable): boolean => parts.some((part) => part.variable === name);
      return parts.length === term.length && term.every(isOwn);
    });
  // A category of one level has no coefficient, so the note names the category.
  const isNamed = (term: Variable[]): boolean =>
    [
      ...coefficientsOf(term),
      ...term.slice(0, Number(term.length === 1)).map(({ name }) => name),
    ].some((name) => named.has(name));
  const suspects = outline.terms.filter(isNamed).reverse();
  return suspects.sort((a, b) => coefficientsOf(a).length - coefficientsOf(b).length);
}

/** Refits without terms until the notes are gone, if it can by those that leave the rank as it is. */
export function* pruningOf(
  bench: Bench,
  fitted: Fitted,
  kept: number[],
): Steps<Pruning | undefined> {
  if (fitted.fit.notes.some(({ code }) => code === "no-residual-freedom")) return undefined;
  const terms: string[] = [];
  let [now, fits] = [fitted, 0];
  for (let suspects = suspectsOf(now); suspects.length > 0; suspects = suspectsOf(now)) {
    let best: { term: Variable[]; smaller: Fitted } | undefined;
    for (const term of suspects) {
      if (++fits > MOST_FITS) return undefined;
      yield fits / MOST_FITS;
      const outline = withoutTerm(now.outline, term);
      const isLeft = ([column]: [string, unknown]): boolean =>
        outline.terms.flat().some(({ columns }) => columns.includes(column));
      const posed = { ...now, outline, baselines: now.baselines.filter(isLeft) };
      const smaller = attempt(() => fitPosed(bench, posed)).value;
      if (smaller && (!best || Number(smaller.fit.rank) > Number(best.smaller.fit.rank))) {
        best = { term, smaller };
      }
      if (best?.smaller.fit.rank === now.fit.rank) break;
    }
    if (!best) return undefined;
    terms.push(termText(best.term));
    now = best.smaller;
  }
  if (terms.length === 0) return undefined;
  const regained =
    fitted.dropped && fitPosed(bench, { ...now, rows: kept }).rows.length - now.rows.length;
  return { terms, isLossless: now.fit.rank === fitted.fit.rank, regained };
}

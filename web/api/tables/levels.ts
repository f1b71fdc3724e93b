import { LinlabError } from "../error.ts";
import type { TableNote } from "./notes.ts";
import type { ReadOptions } from "./options.ts";

/** Letters that stand for the same answer in either case. */
const ANSWERS = [/^[yn]$/, /^[mf]$/, /^[tf]$/];
const GENOTYPE = /^(?:([a-z])\1)+$/;

/** Without what only typing changes: full-width letters, a closing full stop. */
function tidy(label: string): string {
  const plain = label.normalize("NFKC");
  return plain.replace(/(?<=\p{L}{2})[.。]$/u, "");
}

/** Case carries meaning in grades (a, A), genotypes (Aa), symbols (Co, CO) and codes (xK3f). */
function caseMayMatter(key: string, spellings: string[]): boolean {
  const forms = [...new Set(spellings.map(tidy))];
  if (forms.length === 1 || /^(?:no|ok|up|on|ja|si)$/.test(key)) return false;
  const isShort = !/\p{L}{3}/u.test(key) && !/\p{sc=Han}/u.test(key);
  const irregular = forms.filter((form) => /\p{Ll}\p{Lu}/u.test(form));
  return isShort || GENOTYPE.test(key) || irregular.length > (/\d/.test(key) ? 0 : 1);
}

/** Gives each level its commonest spelling. */
export function mergeLevels(
  cells: (string | null)[],
  column: string,
  lines: number[],
  { letterCase }: ReadOptions,
  notes: TableNote[],
): (string | null)[] {
  if (letterCase === "keep") return cells;
  const uses = new Map<string, { count: number; line: number }>();
  for (const [i, cell] of cells.entries()) {
    if (cell === null) continue;
    const use = uses.get(cell);
    if (use) use.count += 1;
    else uses.set(cell, { count: 1, line: lines[i] });
  }
  // Where nearly every cell differs, they are names or remarks rather than levels.
  if (!letterCase && uses.size > Math.max(50, 0.9 * cells.length)) return cells;

  const groups = new Map<string, string[]>();
  for (const label of uses.keys()) {
    const key = tidy(label).toLowerCase();
    groups.set(key, [...(groups.get(key) ?? []), label]);
  }
  const keys = [...groups.keys()];
  const isAnswer = keys.length === 2 && ANSWERS.some((pair) => keys.every((key) => pair.test(key)));
  const useOf = (label: string) => uses.get(label) as { count: number; line: number };
  const levelOf = new Map<string | null, string>();
  for (const [key, labels] of groups) {
    if (labels.length === 1) continue;
    if (!letterCase && !isAnswer && caseMayMatter(key, labels)) {
      const reason = `"${labels[0]}" and "${labels[1]}" differ only in letter case; say whether to "merge" or "keep" them`;
      const place = { option: "letterCase", column, row: useOf(labels[1]).line };
      throw new LinlabError("ambiguous-case", reason, place);
    }
    const [level] = labels.toSorted((a, b) => useOf(b).count - useOf(a).count);
    const spellings = labels.filter((label) => label !== level);
    for (const spelling of spellings) levelOf.set(spelling, level);
    notes.push({ code: "merged-levels", column, level, spellings, line: useOf(spellings[0]).line });
  }
  return levelOf.size === 0 ? cells : cells.map((cell) => levelOf.get(cell) ?? cell);
}

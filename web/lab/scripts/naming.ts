// The reader's text reaches a script only as a name made here, or inside a string literal.
import type { Label } from "../../api/index.ts";
import { LIKE_A_FORMULA } from "../worker/csv.ts";

const RESERVED = `if else repeat while function for in next break TRUE FALSE NULL Inf NaN NA
  NA_integer_ NA_real_ NA_character_ NA_complex_ row fold shared search_fold degree data compared`.split(
  /\s+/,
);

/** Makes names that R and Python both take in any locale, each once. */
export function namer(): (wanted: string) => string {
  const taken = new Set(RESERVED);
  return (wanted) => {
    const plain = wanted.replace(/[^\w.]+/g, "_").replace(/^[_.]+|_+$/g, "");
    const stem = /^[a-z]/i.test(plain) ? plain : `column${plain}`;
    let name = stem;
    for (let k = 2; taken.has(name); k++) name = `${stem}_${k}`;
    taken.add(name);
    return name;
  };
}

function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu, " ");
}

/** Values that Python and R both read. A control character becomes a space. */
export function literals(values: readonly Label[]): string {
  const literal = (value: Label): string =>
    typeof value === "number" ? String(value) : JSON.stringify(printable(value));
  return values.map(literal).join(", ");
}

/** Spells each level once, as both data.csv and a literal can hold it. */
export function speller(): (level: Label) => Label {
  const spellings = new Map<Label, string>();
  const taken = new Set<string>();
  return (level) => {
    if (typeof level === "number") return level;
    if (!spellings.has(level)) {
      let text = printable(LIKE_A_FORMULA.test(level) ? `'${level}` : level);
      while (taken.has(text)) text += "'";
      taken.add(text);
      spellings.set(level, text);
    }
    return spellings.get(level) as string;
  };
}

export interface Dialect {
  column(name: string): string;
  call(name: string): string;
  power: string;
}

const TOKEN =
  /`((?:[^`\\]|\\.)*)`|((?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)|([^ `+\-*/^(),=]+)(\(| = )?|\^/gs;

/** Arithmetic as the engine spells it, with each column under the name that `nameOf` gives. */
export function translated(
  source: string,
  nameOf: (column: string) => string,
  to: Dialect,
): string {
  return source.replace(TOKEN, (_, backticked, number, word, after) => {
    if (backticked !== undefined) return to.column(nameOf(backticked.replace(/\\(.)/gs, "$1")));
    if (number !== undefined) return String(Number(number));
    if (word === undefined) return to.power;
    if (after === "(") return `${to.call(word)}(`;
    return after ? word + after : to.column(nameOf(word));
  });
}

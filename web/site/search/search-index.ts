import MiniSearch from "minisearch";

/** One page, with its title and its text in the reader's language and in the other. */
export interface Entry {
  id: string;
  title: string;
  question: string;
  text: string;
  /** Its slug, its other title and the terms that it explains. */
  names: string;
  otherText: string;
}

/** Chinese has no spaces, so each character and each pair of neighbours counts as a word. */
function words(text: string, isQuery = false): string[] {
  const runs = text.toLowerCase().match(/\p{sc=Han}+|[\p{sc=Latin}\p{sc=Greek}\d]+/gu) ?? [];
  return runs.flatMap((run) => {
    if (!/\p{sc=Han}/u.test(run) || run.length === 1) return run;
    const pairs = Array.from({ length: run.length - 1 }, (_, i) => run.slice(i, i + 2));
    return isQuery ? pairs : [...pairs, ...run];
  });
}

export async function searchIndex(entries: Entry[]): Promise<(query: string) => Entry[]> {
  const index = new MiniSearch<Entry>({
    fields: ["title", "question", "text", "names", "otherText"],
    tokenize: (text) => words(text),
    searchOptions: {
      tokenize: (query) => words(query, true),
      boost: { title: 6, names: 5, question: 2 },
      combineWith: "AND",
      prefix: true,
      fuzzy: (word) => (word.length > 5 ? 0.2 : false),
    },
  });
  await index.addAllAsync(entries, { chunkSize: 2 });
  return (query) => {
    const strict = index.search(query);
    const found = strict.length > 0 ? strict : index.search(query, { combineWith: "OR" });
    return found.flatMap(({ id }) => entries.filter((entry) => entry.id === id));
  };
}

type Passage = [before: string, match: string, after: string];

/** The text around the whole query or, failing that, the first of its words that the entry holds. */
export function passage({ text, question }: Entry, query: string): Passage {
  const lower = text.toLowerCase();
  const sought = [query.trim().toLowerCase(), ...words(query, true)];
  const match = sought.find((part) => part && lower.includes(part));
  if (!match) return [question, "", ""];
  const start = lower.indexOf(match);
  const end = start + match.length;
  // A Chinese character takes the room of two letters.
  const reach = /\p{sc=Han}/u.test(question) ? 25 : 50;
  const before = text.slice(Math.max(start - reach, 0), start);
  const after = text.slice(end, end + 2 * reach);
  return [
    start > reach ? `…${before.replace(/^[\w’-]* ?/, "")}` : before,
    text.slice(start, end),
    end + after.length < text.length ? `${after.replace(/ ?[\w’-]*$/, "")}…` : after,
  ];
}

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

/** The passage around the first word of the query that the entry's own text holds. */
export function passage({ text, question }: Entry, query: string): string {
  const at = words(query, true)
    .map((word) => text.toLowerCase().indexOf(word))
    .find((place) => place >= 0);
  return at === undefined ? question : `…${text.slice(Math.max(at - 50, 0), at + 110)}…`;
}

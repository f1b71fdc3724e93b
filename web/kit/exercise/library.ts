import { indented } from "./code.ts";

/** An exercise as its later ones and the list know it. */
export interface Entry {
  id: string;
  name: string;
  solution: string;
}

/** What the build hands to the browser. */
export interface Catalogue {
  /** In the courses' order. */
  entries: Entry[];
  /** The source of runtime.ts as a script that defines `made`, and of tools.ts as a module. */
  runtime: string;
  tools: string;
}

/** A function of the library, as the reader wrote it or else as the worked solution has it. */
export interface Part {
  name: string;
  code: string;
}

/** Where storage keeps what the editor holds, and the last code that passed. */
export const draftKey = (id: string): string => `exercise:${id}`;
export const passedKey = (id: string): string => `passed:${id}`;

export function entriesBefore({ entries }: Catalogue, id: string): Entry[] {
  const place = entries.findIndex((entry) => entry.id === id);
  return entries.slice(0, place);
}

/** Those of the `earlier` functions that `code` names, or that they name in turn. */
export function partsNamedIn<P extends Part>(code: string, earlier: P[]): P[] {
  const needed: P[] = [];
  for (const part of earlier.toReversed()) {
    const word = new RegExp(`\\b${part.name}\\b`);
    if (word.test(code) || needed.some((later) => word.test(later.code))) needed.unshift(part);
  }
  return needed;
}

export interface Work extends Entry {
  title: string;
  draft: string | null;
  passed: string | null;
}

function commented(text: string): string {
  return text.replace(/^/gm, "// ");
}

/** The reader's work as one module. Code that has not passed is a comment, so the file always loads. */
export function exportedLibrary(works: Work[], tools: string, t: (key: string) => string): string {
  const parts = works.map((work) => ({ ...work, code: work.passed ?? work.solution }));
  const standIns = parts.flatMap((part, i) =>
    part.passed ? partsNamedIn(part.code, parts.slice(0, i)) : [],
  );
  const sections = parts.map((part) => {
    const { name, title, code, draft, passed } = part;
    // Each has a scope of its own, since two answers may give one name to different things.
    const scoped = `export const ${name} = (() => {\n${indented(code, "  ")}\n  return ${name};\n})();`;
    const pieces = [];
    if (passed) pieces.push(`// ${title}`, scoped);
    else if (standIns.includes(part)) pieces.push(`// ${title} (${t("export.standIn")})`, scoped);
    if (draft && draft !== passed)
      pieces.push(`// ${title} (${t("export.draft")})`, commented(draft));
    return pieces.join("\n");
  });
  const own = sections.filter(Boolean).join("\n\n");
  const top = `// ${t("export.about")}\nconst print = console.log;`;
  return `${top}\n\n${own}\n\n// ${t("export.helpers")}\n${tools}`;
}
